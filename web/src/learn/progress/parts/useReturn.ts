import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Where a page was left, which its history entry remembers. */
interface Left {
  scroll: number;
  /** The link's place among those of the page. */
  link: number;
}

/**
 * Starts a page at its top, or after Back at the link by which it was left. Give the result to the
 * page's `<main>`.
 */
export function useReturn(): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const links = (): HTMLElement[] => [...(main.current?.querySelectorAll('a') ?? [])];
    const left: Left | undefined = history.state?.left;
    scrollTo(0, left?.scroll ?? 0);
    if (left) links()[left.link]?.focus({ preventScroll: true });
    main.current?.addEventListener('click', ({ target }) => {
      const link = links().findIndex((it) => it.contains(target as Node));
      const left: Left = { scroll: scrollY, link };
      if (link >= 0) history.replaceState({ ...history.state, left }, '');
    });
  }, []);
  return main;
}
