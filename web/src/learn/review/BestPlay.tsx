import type { VNode } from 'preact';
import type { Explanation, GameSpec } from '../../base/generated/engine';
import type { BySide } from '../../base/generated/rules';
import { closeSheet } from '../../base/router';
import { describeLastMove } from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { Stepper } from '../../game/table/Stepper';
import { namesOf, type SeatView } from '../../game/table/seats';
import { Table } from '../../game/table/Table';
import { Button } from '../../ui/Button';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/review';
import { nameGoal } from './reasons';
import { useLine } from './useLine';

interface Props {
  /** The position in which the line begins. */
  from: GameSpec;
  win: Explanation;
  seats: BySide<SeatView>;
}

/** Plays a forced win out, and draws each threat on the way. */
export function BestPlay({ from, win, seats }: Props): VNode {
  const { line, winner } = win;
  const playing = useLine(from, line);
  if (!playing) return <Waiting title={t('line.title')} />;
  const { at, view, plies, drawings, show } = playing;
  const names = namesOf(seats);
  const name = names[winner];
  const count = plies.slice(at).filter(({ side }) => side === winner).length;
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
      drawings={drawings}
      aside={<MoveList plies={plies} seats={seats} shown={at} onPick={show} />}
      actions={
        <div class="line-actions">
          <Stepper at={at - 1} last={line.length - 1} onStep={(to) => show(to + 1)} />
          <Button onClick={closeSheet}>{t('do.back')}</Button>
        </div>
      }
    />
  );
}
