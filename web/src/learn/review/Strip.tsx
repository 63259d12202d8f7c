import type { TargetedPointerEvent, VNode } from 'preact';
import type { Review } from '../../base/generated/engine';
import type { BySide } from '../../base/generated/rules';
import { classes } from '../../ui/classes';
import type { Look } from '../../ui/Piece';
import { t } from '../../words/review';
import { describeMove, describeStanding } from './page';
import './strip.css';

interface Props {
  review: Review;
  names: BySide<string>;
  looks: BySide<Look>;
  at: number;
  onPick: (at: number) => void;
}

/** Who stood to win at the start and after each move: x above the line and o below. It slides. */
export function Strip({ review, names, looks, at, onPick }: Props): VNode {
  const { moves } = review;
  const standings = [review.favored, ...moves.map(({ favored }) => favored)];
  const move = moves[at - 1];
  const spoken = t('stands.spoken', {
    what: move ? describeMove(move, names) : t('head.start'),
    standing: describeStanding(standings[at] ?? null, names),
  });
  // On iOS a slider follows only a finger that starts on its thumb.
  function follow({ buttons, clientX, currentTarget }: TargetedPointerEvent<HTMLElement>): void {
    const { x, width } = currentTarget.getBoundingClientRect();
    const ply = Math.floor(((clientX - x) / width) * standings.length);
    if (buttons === 1 && ply !== at && ply >= 0 && ply < standings.length) onPick(ply);
  }
  return (
    <div
      class={classes('strip', standings.length > 40 && 'dense')}
      onPointerDown={follow}
      onPointerMove={follow}
    >
      {standings.map((favored, ply) => (
        <span
          key={ply}
          class={classes(ply === at && 'here', moves[ply - 1]?.mistake && 'mistake')}
          data-favored={favored ?? 'level'}
          data-color={favored && looks[favored]}
        />
      ))}
      <input
        type="range"
        min={0}
        max={moves.length}
        value={at}
        aria-label={t('strip')}
        aria-valuetext={spoken}
        onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
