import { useLayoutEffect, useState } from 'preact/hooks';
import type { Side } from '../../base/generated/rules';
import { opponent } from '../../game/board/geometry';
import { askFirst } from '../../ui/question';
import { t as core } from '../../words/core';
import { t } from '../../words/strangers';
import type { LiveTable } from '../connection/state';
import { nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { replaceScreen } from './search';

/** Nobody is kept from going by a server that does not answer. */
const FAREWELL_MS = 1500;

/** Tells the opponent that this player has gone for good, and then goes on. */
export type Leave = (next: () => void) => void;

/** Until both have moved, leaving is no loss. */
export function isOpening({ at, ending }: LiveTable): boolean {
  return !ending && at.ply < 2;
}

/** Going home leaves the room. So does any link during a game, which asks first. */
export function useLeaving(table?: LiveTable, side?: Side): [boolean, Leave] {
  const { room, connection } = useVisit();
  const [next, setNext] = useState<{ go: () => void } | null>(null);
  const leave: Leave = (go) => setNext({ go });
  const isOn = table && side && !table.ending && !table.pace?.call;

  useLayoutEffect(() => {
    if (!next) return;
    let isWanted = true;
    async function sayFarewell(): Promise<void> {
      // Whoever has left is told no more, and would not get the game for their history.
      if (isOn && !isOpening(table)) await connection.send({ type: 'resign', at: table.at });
      await connection.send({ type: 'leave' });
    }
    const patience = new Promise((done) => setTimeout(done, FAREWELL_MS));
    Promise.race([sayFarewell(), patience]).then(() => isWanted && next.go());
    return () => {
      isWanted = false;
    };
  }, [next]);

  useLayoutEffect(() => {
    function onClick(event: MouseEvent): void {
      const link = event.target instanceof Element ? event.target.closest('a[href^="#/"]') : null;
      const href = link?.getAttribute('href');
      const isNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
      if (!href || !side || isNewTab || (href !== '#/' && !isOn)) return;
      event.preventDefault();
      const question = isOn && {
        title: core('leave.title'),
        text: t('leave.text', { name: nameOf(room, table.seats[opponent(side)]) }),
        action: t('leave'),
        refusal: core('draw.playOn'),
      };
      askFirst(question || null, () => leave(() => replaceScreen(href)));
    }
    addEventListener('click', onClick);
    return () => removeEventListener('click', onClick);
  });

  return [next !== null, leave];
}
