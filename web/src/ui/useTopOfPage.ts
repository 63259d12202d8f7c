import { useLayoutEffect } from 'preact/hooks';

/** Scrolls to the top of the page on arriving, and whenever one of `occasions` changes. */
export function useTopOfPage(...occasions: unknown[]): void {
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, occasions);
}
