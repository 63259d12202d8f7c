import { type Link, readLink } from './link';
import { signal, useSignal } from './signal';

/** What a history entry holds besides its URL, so that Back takes it away. */
interface Entry {
  sheet: string | null;
  /** Whether a question is open, over the screen or its sheet. */
  isAsking: boolean;
  /** Whether the entry before has something that this one has replaced. */
  isUndoable: boolean;
  /** Whether the tab was opened on it, so that Back leads nowhere. */
  isFirst: boolean;
}

/** Where the person is. Screens live in the URL's fragment, so that any static host can serve them. */
export type Place = Link & Entry;

function read(): Place {
  const plain: Entry = { sheet: null, isAsking: false, isUndoable: false, isFirst: false };
  return { ...plain, ...history.state, ...readLink(location.hash.slice(1)) };
}

if (history.length === 1) history.replaceState({ isFirst: true }, '');
const place = signal(read());
/** Set while a sheet or a question is closing, to what must follow. */
let afterClosing: (() => void) | null = null;

function refresh(): void {
  const next = afterClosing;
  afterClosing = null;
  place.set(read());
  next?.();
}

addEventListener('popstate', refresh);
addEventListener('hashchange', refresh);

export const currentPlace = place.get;
export const watchPlace = place.subscribe;

export function usePlace(): Place {
  return useSignal(place);
}

/** Goes to a screen, such as `#/play`. */
export function go(href: string, { replace = false, isUndoable = false } = {}): void {
  const isFirst = replace && place.get().isFirst;
  try {
    history[replace ? 'replaceState' : 'pushState']({ isUndoable, isFirst }, '', href);
  } catch {
    // Safari allows only so many of those in a short time, and stepping through a game makes many.
    location[replace ? 'replace' : 'assign'](href);
  }
  refresh();
}

/** Goes back to the screen before, or home if there is none. */
export function goBack(): void {
  if (place.get().isFirst) go('#/');
  else history.back();
}

function open(layer: Partial<Entry>, replace: boolean): void {
  history[replace ? 'replaceState' : 'pushState']({ ...history.state, ...layer }, '');
  refresh();
}

/** Going back takes a moment, and what changes the URL must wait for it. */
function close(entries: number, next: () => void): void {
  if (afterClosing || entries === 0) return;
  afterClosing = next;
  history.go(-entries);
}

/** Goes back one entry, unless a way back has been taken already. */
export function stepBack(): void {
  close(1, () => {});
}

/** Opens a sheet over the screen, in place of any that is open. */
export function openSheet(sheet: string): void {
  if (place.get().isAsking) closeQuestionThen(() => openSheet(sheet));
  else open({ sheet }, place.get().sheet !== null);
}

export function closeSheet(): void {
  closeSheetThen(() => {});
}

/** A question over the sheet closes with it. */
export function closeSheetThen(next: () => void): void {
  const { sheet, isAsking } = place.get();
  if (sheet) close(isAsking ? 2 : 1, next);
}

export function openQuestion(): void {
  open({ isAsking: true }, place.get().isAsking);
}

export function closeQuestionThen(next: () => void): void {
  close(Number(place.get().isAsking), next);
}
