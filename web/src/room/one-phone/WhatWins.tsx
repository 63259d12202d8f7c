import type { VNode } from 'preact';
import type { RoomView } from '../../base/generated/party';
import type { Rules } from '../../base/generated/rules';
import { Diagram } from '../../game/board/Diagram';
import { choicesIn } from '../../game/rules/house-rules';
import { PICTURED, pictureOf } from '../../game/rules/pictures';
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
      {PICTURED[choicesIn(rules).goals].wins.map((name) => (
        <Diagram
          key={name}
          {...pictureOf(name, 'good')}
          looks={looks}
          label={ruleWords(`rules.${name}`)}
        />
      ))}
    </figure>
  );
}
