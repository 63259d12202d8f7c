import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { Explanation, GameSpec } from '../../base/generated/engine';
import type { BySide } from '../../base/generated/rules';
import { closeSheet } from '../../base/router';
import { drawingOf } from '../../game/board/Drawings';
import { describeLastMove } from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { Stepper } from '../../game/table/Stepper';
import { namesOf, type SeatView } from '../../game/table/seats';
import { Table } from '../../game/table/Table';
import { Button } from '../../ui/Button';
import { useDelay } from '../../ui/useDelay';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/review';
import { nameGoal } from './reasons';

/** Long enough to see each threat. */
const MOVE_MS = 1300;

interface Props {
  /** The position in which the line begins. */
  from: GameSpec;
  win: Explanation;
  seats: BySide<SeatView>;
}

/** Plays a forced win out, and draws each threat on the way. */
export function BestPlay({ from, win, seats }: Props): VNode {
  const { line, winner } = win;
  const [{ at, isRunning }, setPlace] = useState({ at: 1, isRunning: true });
  const replay = useReply('replay', { ...from, moves: line })?.answer;
  const danger = useReply('threats', { ...from, moves: line.slice(0, at) })?.answer;
  const goesOn = replay && isRunning && at < line.length;
  useDelay(MOVE_MS, goesOn ? () => setPlace({ at: at + 1, isRunning }) : null, [at]);

  const view = replay?.views[at];
  if (!view) return <Waiting title={t('line.title')} />;
  const names = namesOf(seats);
  const name = names[winner];
  const count = replay.plies.slice(at).filter(({ side }) => side === winner).length;
  const show = (to: number): void => setPlace({ at: to, isRunning: false });
  return (
    <Table
      title={t('line.title')}
      view={view}
      seats={seats}
      near="x"
      headline={t(view.goal ? 'line.won' : 'line.head', { name, count })}
      hint={
        view.goal
          ? t('fine.won', { name, goal: nameGoal(view.goal) })
          : describeLastMove(view, names)
      }
      drawings={danger?.threats.map(({ goal }) => drawingOf(goal, 'danger'))}
      aside={<MoveList plies={replay.plies} seats={seats} shown={at} onPick={show} />}
      actions={
        <div class="line-actions">
          <Stepper at={at - 1} last={line.length - 1} onStep={(to) => show(to + 1)} />
          <Button onClick={closeSheet}>{t('do.back')}</Button>
        </div>
      }
    />
  );
}
