import { useLayoutEffect, useState } from 'preact/hooks';

const PAGE_MS = 6000;

/** Counts up every `period` milliseconds while `ticking`, and so redraws its component. */
export function useBeat(period: number, ticking = true): number {
  const [beat, setBeat] = useState(0);
  useLayoutEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => setBeat((last) => last + 1), period);
    return () => clearInterval(timer);
  }, [period, ticking]);
  return beat;
}

interface Page<T> {
  shown: T[];
  /** From 0. */
  page: number;
  pages: number;
}

/** Nobody can scroll a television, so a long list turns its own pages. */
export function usePages<T>(items: T[], size: number, period = PAGE_MS): Page<T> {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = useBeat(period, pages > 1) % pages;
  return { shown: items.slice(page * size, (page + 1) * size), page, pages };
}
