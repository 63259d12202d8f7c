import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** For a list that scrolls: it keeps the current item, or else the top, in view as `at` changes. */
export function useCurrentInView<List extends HTMLElement>(at: number): RefObject<List | null> {
  const list = useRef<List>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [at]);
  return list;
}
