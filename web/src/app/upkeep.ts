import { hasEarlierToTake, standing } from '../game/progress/standing';

/** At a party, the phone and the server have better things to do. */
const BUSY_SCREENS = ['room', 'screen', 'party'];

/** Has the engine finish what the last visit left. It loads nothing unless there is some. */
export function keepUp(screen: string): void {
  if (BUSY_SCREENS.includes(screen)) return;
  if (!standing.get().isBehind && !hasEarlierToTake()) return;
  // If the code cannot be had, the work waits for the next visit.
  import('./catch-up').then(({ catchUpWithAll }) => catchUpWithAll()).catch(() => {});
}
