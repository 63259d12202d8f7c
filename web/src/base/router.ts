import { signal, useSignal } from './signal';

/**
 * Where the person is. Screens live in the URL's fragment, so that any static host can serve
 * them. An open sheet lives in the history entry, so that Back closes it.
 */
export interface Place {
  /** The parts of the path: `['room', 'KZRMT']` for `#/room/KZRMT`. */
  path: string[];
  query: URLSearchParams;
  sheet: string | null;
}

function read(): Place {
  const [path = '', ...query] = location.hash.slice(1).split('?');
  return {
    path: path.split('/').filter(Boolean),
    query: new URLSearchParams(query.join('?')),
    sheet: history.state?.sheet ?? null,
  };
}

const place = signal(read());
/** Set while a sheet is closing, to what must follow. */
let afterClosing: (() => void) | null = null;

function refresh(): void {
  const next = afterClosing;
  afterClosing = null;
  place.set(read());
  next?.();
}

addEventListener('popstate', refresh);
addEventListener('hashchange', refresh);

export function usePlace(): Place {
  return useSignal(place);
}

/** Goes to a screen, such as `#/play`. */
export function go(href: string, { replace = false } = {}): void {
  try {
    history[replace ? 'replaceState' : 'pushState'](null, '', href);
  } catch {
    // Safari allows only so many of those in a short time, and stepping through a game makes many.
    location[replace ? 'replace' : 'assign'](href);
  }
  refresh();
}

/** Opens a sheet over the screen, in place of any that is open. */
export function openSheet(sheet: string): void {
  history[place.get().sheet ? 'replaceState' : 'pushState']({ sheet }, '');
  refresh();
}

export function closeSheet(): void {
  closeSheetThen(() => {});
}

/** Going back takes a moment, and what changes the URL must wait for it. */
export function closeSheetThen(next: () => void): void {
  if (afterClosing || !place.get().sheet) return;
  afterClosing = next;
  history.back();
}
