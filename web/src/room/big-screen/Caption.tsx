import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Recap } from '../../base/generated/engine';
import type { RoomView } from '../../base/generated/party';
import { describeNearMiss } from '../../game/table/describe';
import { Button } from '../../ui/Button';
import { useDelay } from '../../ui/useDelay';
import { t as core } from '../../words/core';
import { t as party } from '../../words/party';
import { t } from '../../words/screen';
import { describeRemark, replayCaption } from '../commentary/sentences';
import type { LiveTable } from '../connection/state';
import { spectatorPrompt } from '../table/prompt';
import { verdictAt } from '../table/verdict';
import { nameOf, shortNameOf } from '../visit/guests';
import { sentFor, sidesPlayedHere } from '../visit/sides-played';
import { useVisit } from '../visit/visit';
import { GuestLine } from '../widgets/GuestName';
import { describeStart, startsByHand } from '../widgets/hands';
import { RESULT_MS } from './director/direct';
import type { Featured } from './useShow';
import './caption.css';

/** What is at stake is told until this ply. */
const OPENING_PLIES = 4;

interface Props {
  featured: Featured;
  /** A replay that is on the board, and where it has got to. */
  replay: { story: Recap; ply: number } | null;
  /** What a player at this screen has to do, if it is their move. */
  task: string | null;
  /** That player's buttons. */
  children: ComponentChildren;
}

/** The one sentence under the board. */
export function Caption({ featured, replay, task, children }: Props): VNode {
  const { table, act, remark, commentary } = featured;
  const visit = useVisit();
  const { room } = visit;
  const { at, pace, seats, view } = table;
  const sides = sidesPlayedHere(visit, table);
  const names = { x: shortNameOf(room, seats.x), o: shortNameOf(room, seats.o) };
  const [isResultRead, setResultRead] = useState(false);
  useDelay(RESULT_MS / 2, act === 'result' ? () => setResultRead(true) : null, []);

  function content(): VNode | null {
    if (replay) return <p>{replayCaption(replay.story, replay.ply, names)}</p>;
    const said = remark && (
      <p key={remark.ply} class="remark">
        {describeRemark(remark, names, at.game)}
      </p>
    );
    // After its replay, the result stands beside the board.
    if (act === 'after' && at.ply > 0 && commentary) return said ?? null;
    if (table.ending) return (isResultRead && said) || <Verdict table={table} />;
    if (room.party.phase === 'paused') return null;
    const awaited = pace?.call && sides.find((side) => !pace.ready[side]);
    if (awaited) {
      const ready = sentFor(visit, seats[awaited], { type: 'ready', game: at.game });
      return (
        <Button primary onClick={() => visit.act(ready)}>
          {party('call.readyFor', { name: names[awaited] })}
        </Button>
      );
    }
    if (task) {
      return (
        <div class="task">
          <strong>{t('table.here', { name: names[view.chooser] })}</strong>
          <p>{task}</p>
        </div>
      );
    }
    return said || <p class="narration">{narrate(room, table)}</p>;
  }

  return (
    <div class="caption" aria-live="polite">
      {content()}
      {children}
    </div>
  );
}

/** Who has won, and how. */
export function Verdict({ table }: { table: LiveTable }): VNode {
  const { room } = useVisit();
  const { ending, paper, seats } = table;
  const verdict = verdictAt(room, table);
  const winner = ending?.outcome.result === 'win' ? seats[ending.outcome.winner] : null;
  const headline = winner ? core('end.wins', { name: nameOf(room, winner) }) : verdict?.headline;
  return (
    <div class="result">
      <h2>
        <GuestLine text={headline ?? ''} />
      </h2>
      {!paper && <p>{verdict?.detail}</p>}
    </div>
  );
}

/** What there is to say of a game on which nobody remarks. */
function narrate(room: RoomView, table: LiveTable): string {
  const { headline, hint } = spectatorPrompt(room, table);
  // The ballot beside the board has the count.
  if (table.poll) return headline;
  const stakes = table.at.ply < OPENING_PLIES && describeStakes(room, table);
  return hint || describeNearMiss(table.view) || stakes || headline;
}

function describeStakes(room: RoomView, table: LiveTable): string {
  const { seats, pace, hands } = table;
  if (startsByHand(hands)) return describeStart(room, table);
  if (pace?.replays) return t('table.replay');
  const [best] = room.party.standings
    .filter(({ guest, streak }) => streak > 1 && (guest === seats.x || guest === seats.o))
    .sort((a, b) => b.streak - a.streak);
  return best ? t('table.streak', { name: shortNameOf(room, best.guest), count: best.streak }) : '';
}
