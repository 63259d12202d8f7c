import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Out, type Trying, waitInLine } from './line';
import { goToMatch, type Search, searchOnArrival } from './search';

export interface LiveSearch extends Search {
  state: Trying | Out;
  start(): void;
  stop(): void;
  playBot(): void;
}

/** Keeps a place in line for as long as the component is shown, and leads on to whoever is found. */
export function useSearch(): LiveSearch {
  const [search, setSearch] = useState(searchOnArrival);
  const [state, setState] = useState<Trying | Out>(search.since === null ? 'stopped' : 'looking');
  const latest = useRef(search);
  latest.current = search;

  function restart(since: number | null, state: Trying | Out): void {
    setSearch((it) => ({ ...it, since, wasStoodUp: false }));
    setState(state);
  }

  useLayoutEffect(() => {
    if (search.since === null) return;
    const leaving = new AbortController();
    waitInLine(search.since, leaving.signal, setState).then((end) => {
      if (leaving.signal.aborted) return;
      if (typeof end === 'string') restart(null, end);
      else goToMatch(end, latest.current);
    });
    // A page that the browser keeps for Back must not come back in line.
    const stop = (): void => restart(null, 'stopped');
    addEventListener('pagehide', stop);
    return () => {
      removeEventListener('pagehide', stop);
      leaving.abort();
    };
  }, [search.since]);

  return {
    ...search,
    state,
    start: () => restart(performance.now(), 'looking'),
    stop: () => restart(null, 'stopped'),
    playBot: () => setSearch((it) => ({ ...it, isWithBot: true, wasStoodUp: false })),
  };
}
