import type { VNode } from 'preact';
import type { Recap as Story } from '../../base/generated/engine';
import { ForceGraph } from '../commentary/ForceGraph';
import { describeRemark } from '../commentary/sentences';
import { looksAt, shortNameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { Verdict } from './Caption';
import type { Featured } from './useShow';
import './recap.css';

/** The game in hindsight, from its replay on. One with no moves has none. */
export function storyOf({ table, act, commentary }: Featured): Story | null {
  const isTime = act === 'replay' || act === 'after';
  return isTime && table.at.ply > 0 ? (commentary?.recap ?? null) : null;
}

interface Props {
  featured: Featured;
  story: Story;
  /** Where the replay has got to. */
  ply: number | undefined;
}

/** Beside a replay: the result, and who could force a win on the way to it. */
export function Recap({ featured: { table, commentary }, story, ply }: Props): VNode {
  const { room } = useVisit();
  const names = { x: shortNameOf(room, table.seats.x), o: shortNameOf(room, table.seats.o) };
  // The first has been said under the board.
  const remark = commentary?.closing[1];
  return (
    <section class="recap">
      <Verdict table={table} />
      <ForceGraph recap={story} names={names} looks={looksAt(table)} ply={ply} />
      {remark && <p class="afterword">{describeRemark(remark, names, table.at.game)}</p>}
    </section>
  );
}
