import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Diagram } from '../../game/board/Diagram';
import { opponent } from '../../game/board/geometry';
import { DROPPING, SLIDING } from '../../game/rules/pictures';
import { describeShape } from '../../game/table/describe';
import { t as core } from '../../words/core';
import { t } from '../../words/screen';
import type { LiveTable } from '../connection/state';
import { looksAt, nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestLine, GuestName } from '../widgets/GuestName';

const REMEMBERED = 3;

/** The games last won with a shape, the newest first, at any table: a screen follows all that end. */
export function useLatestWins(): LiveTable[] {
  const { tables } = useVisit();
  const known = useRef({ games: new Set<number>(), wins: [] as LiveTable[] }).current;
  const won = tables.filter(({ view }) => view.goal);
  const fresh = won.filter(({ at }) => !known.games.has(at.game));
  known.games = new Set(won.map(({ at }) => at.game));
  known.wins = [...fresh, ...known.wins].slice(0, REMEMBERED);
  return known.wins;
}

export function LatestWins({ wins, count }: { wins: LiveTable[]; count: number }): VNode {
  const { room } = useVisit();
  if (wins.length === 0) return <FirstSteps />;
  return (
    <ul class="latest-wins" aria-label={t('wins.title')}>
      {wins.slice(0, count).map((table) => {
        const { at, seats, view } = table;
        const winner = view.outcome?.result === 'win' ? view.outcome.winner : 'x';
        return (
          <li key={at.game}>
            <Diagram
              pieces={view.pieces}
              goal={view.goal}
              label={view.goal ? describeShape(view.goal.shape) : undefined}
              looks={looksAt(table)}
            />
            <div>
              <p>
                <GuestName guest={seats[winner]} />
              </p>
              <p>
                <GuestLine text={t('wins.over', { name: nameOf(room, seats[opponent(winner)]) })} />
              </p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** Until somebody has won, the strip says how to play. */
function FirstSteps(): VNode {
  return (
    <ol class="first-steps">
      <li>
        <Diagram {...DROPPING} />
        {core('rules.drop')}
      </li>
      <li>
        <Diagram {...SLIDING} />
        {core('rules.slide')}
      </li>
    </ol>
  );
}
