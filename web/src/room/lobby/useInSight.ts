import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Far enough that a board has come by the time that its card is scrolled to. */
const AHEAD = '50% 0px';

/** Whether an element is on screen or nearly so, in a tab that is shown. `guess` is for one frame. */
export function useInSight(element: RefObject<Element | null>, guess: boolean): boolean {
  const [isNear, setNear] = useState(guess);
  const [isHidden, setHidden] = useState(document.hidden);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setNear(Boolean(entries.pop()?.isIntersecting)),
      { rootMargin: AHEAD },
    );
    if (element.current) observer.observe(element.current);
    const look = (): void => setHidden(document.hidden);
    document.addEventListener('visibilitychange', look);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  return isNear && !isHidden;
}
