import type { VNode } from 'preact';
import type { RoomView } from '../../base/generated/party';
import type { Rules } from '../../base/generated/rules';
import { WinningShapes } from '../../game/rules/WinningShapes';
import { looksWhen } from '../../ui/Piece';
import { ruleWords } from '../../words/rules';
import type { LiveTable } from '../connection/state';

/** Whether this is either player's first game of the party. */
export function hasNewcomer({ party }: RoomView, { seats }: LiveTable): boolean {
  return party.standings.some(
    ({ guest, wins, draws, losses }) =>
      [seats.x, seats.o].includes(guest) && wins + draws + losses === 0,
  );
}

/** The winning shapes in one small strip. */
export function WhatWins({ rules }: { rules: Rules }): VNode {
  // Gold would be too faint at this size.
  const looks = looksWhen('blue');
  return (
    <figure class="what-wins">
      <figcaption>{ruleWords('rules.wins')}</figcaption>
      <WinningShapes rules={rules} looks={looks} />
    </figure>
  );
}
