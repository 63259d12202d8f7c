import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../words/core';

/** The first screen leaves the focus where the browser put it. */
let hasMoved = false;
addEventListener('popstate', () => {
  hasMoved = true;
});

/**
 * Names the tab after a screen. Give the result to the screen's `<h1 tabIndex={-1}>`: on arriving
 * from another screen it takes the focus, as a new page would.
 */
export function useScreen(title: string | null): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title ? t('app.title', { screen: title }) : t('app.name');
  }, [title]);
  useLayoutEffect(() => {
    // In a frame, it would be taken from the page around.
    if (hasMoved && self === top && document.activeElement === document.body) {
      heading.current?.focus({ preventScroll: true });
    }
  }, []);
  return heading;
}
