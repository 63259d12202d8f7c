// A search goes from the line to a room, and back if no game comes of it. Each takes the other's
// place in the history, so that Back leads to neither again.

import type { Code, Match } from '../../base/generated/party';
import { closeSheetThen, currentPlace, go } from '../../base/router';
import { updateKeys } from '../connection/keys';
import { isAmongStrangers, roomInProgress } from '../visit/current-room';
import { roomLink } from '../visit/places';
import { noteTouch } from './presence';

export interface Search {
  /** When the wait began, by `performance.now()`, or `null` for somebody who is not in line. */
  since: number | null;
  isWithBot: boolean;
  /** Whether it goes on because the last opponent did not turn up. */
  wasStoodUp: boolean;
}

let handed: { to: Code | 'line'; search: Search } | null = null;

/** An open sheet is an entry of its own, which would leave the screen's behind. */
export function replaceScreen(href: string): void {
  const replace = (): void => go(href, { replace: true });
  if (currentPlace().sheet) closeSheetThen(replace);
  else replace();
}

export function newSearch(): Search {
  return { since: performance.now(), isWithBot: false, wasStoodUp: false };
}

export function goToMatch({ code, token }: Match, search: Search): void {
  updateKeys(code, { token, pair: 'strangers' });
  handed = { to: code, search };
  replaceScreen(roomLink(code));
}

/** The search that has just led here, if one has. It is given only once. */
export function takeSearch(place: Code | 'line'): Search | null {
  const search = handed?.to === place ? handed.search : null;
  handed = null;
  return search;
}

export function goToLine(search: Search = newSearch()): void {
  handed = { to: 'line', search };
  replaceScreen('#/find');
}

/** A game that this browser has only just stepped away from, whose opponent is still waiting. */
export function gameUnderWay(): Code | null {
  const room = roomInProgress();
  return room && isAmongStrangers(room) && handed?.to !== 'line' ? room.code : null;
}

/** The search that the line's screen opens with. Only a first visit to its entry joins the line. */
export function searchOnArrival(): Search {
  const isRevisit = history.state?.hasSought === true;
  const returning = takeSearch('line');
  history.replaceState({ ...history.state, hasSought: true }, '');
  if (returning) return returning;
  if (isRevisit) return { ...newSearch(), since: null };
  // The tap that led here came before this code was loaded.
  noteTouch();
  return newSearch();
}
