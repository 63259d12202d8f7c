import { useLayoutEffect, useState } from 'preact/hooks';

/** Counts the times that the page has come back into view, perhaps on another day. */
export function useReturns(): number {
  const [returns, setReturns] = useState(0);
  useLayoutEffect(() => {
    const count = (): void => {
      if (!document.hidden) setReturns((before) => before + 1);
    };
    document.addEventListener('visibilitychange', count);
    addEventListener('pageshow', count);
    return () => {
      document.removeEventListener('visibilitychange', count);
      removeEventListener('pageshow', count);
    };
  }, []);
  return returns;
}
