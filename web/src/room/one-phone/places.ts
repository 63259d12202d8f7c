import type { GameId } from '../../base/generated/party';
import { currentPlace, go, stepBack } from '../../base/router';

/** The party that is on, or else the set-up. */
export const PARTY_LINK = '#/party';
export const RESULTS_LINK = '#/party/results';

/** Opens a screen that lies over the party's own, so that leaving it is going back. */
export function openPart(part: 'guests' | `game/${GameId}`): void {
  // Going back restores the scroll, and who is next is at the top.
  scrollTo(0, 0);
  go(`${PARTY_LINK}/${part}`, { isUndoable: true });
}

export function leavePart(): void {
  if (currentPlace().isUndoable) stepBack();
  else go(PARTY_LINK, { replace: true });
}
