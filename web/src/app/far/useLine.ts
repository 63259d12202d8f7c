import { useLayoutEffect, useState } from 'preact/hooks';
import { useDelay } from '../../ui/useDelay';

/** The screen waits no longer than this to learn whether it has a third way. */
const PATIENCE_MS = 500;

/** The server's last word, so that only a page's first visit to the screen waits. */
let wasOpen: boolean | undefined = import.meta.env.HAS_SERVER ? undefined : true;

/** Only the server's own no closes it. In an outage, the line's screen has more to say. */
async function askIfOpen(): Promise<boolean> {
  try {
    return (await (await fetch('api/line')).json()).open !== false;
  } catch {
    return true;
  }
}

/**
 * Whether to offer strangers. A line found `closed` once its way is on the screen must keep its
 * place there, and one that is `absent` has none.
 */
export function useLine(): 'unknown' | 'open' | 'closed' | 'absent' {
  const [hasPlace, setPlace] = useState(wasOpen);
  const [isOpen, setOpen] = useState(true);
  const settle = (place: boolean): void => setPlace((before) => before ?? place);
  useDelay(PATIENCE_MS, () => settle(true), []);
  useLayoutEffect(() => {
    if (!import.meta.env.HAS_SERVER) return;
    askIfOpen().then((answer) => {
      wasOpen = answer;
      setOpen(answer);
      settle(answer);
    });
  }, []);
  if (hasPlace) return isOpen ? 'open' : 'closed';
  return hasPlace === undefined ? 'unknown' : 'absent';
}
