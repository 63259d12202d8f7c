import type { VNode } from 'preact';
import type { Force, Recap } from '../../base/generated/engine';
import type { BySide, Side } from '../../base/generated/rules';
import { opponent, SIDES } from '../../game/board/geometry';
import { classes } from '../../ui/classes';
import { Name } from '../../ui/Name';
import type { Look } from '../../ui/Piece';
import { t } from '../../words/commentary';
import { sentences } from '../../words/joining';
import './force-graph.css';

/** More bars would be too thin to see from a sofa. */
const MOST_BARS = 40;

/** A bar's height in percent of the plot: the nearer the win, the taller. */
function heightOf({ moves }: Force): number {
  return 10 + 40 * 0.72 ** moves;
}

/** Each bar stands for as few plies as will fit, and shows the nearest win among them. */
function barsOf(forces: Recap['forces']): { from: number; force: Force | undefined }[] {
  const span = Math.ceil((forces.length - 1) / MOST_BARS);
  const bars = [];
  for (let from = 1; from < forces.length; from += span) {
    const wins = forces.slice(from, from + span).flatMap((force) => force ?? []);
    bars.push({ from, force: wins.sort((a, b) => a.moves - b.moves)[0] });
  }
  return bars;
}

function describe(forces: Recap['forces'], names: BySide<string>): string {
  const firsts = SIDES.flatMap((side) => {
    const ply = forces.findIndex((force, n) => n > 0 && force?.side === side);
    return ply < 0 ? [] : t('graph.from', { name: names[side], move: Math.ceil(ply / 2) });
  });
  return sentences(...firsts) || t('graph.level');
}

interface Props {
  recap: Recap;
  names: BySide<string>;
  looks: BySide<Look>;
  /** Where a replay has got to. Later bars are faint. */
  ply?: number;
}

/** Who could force a win after each move of a finished game. It fills its box, and sizes by em. */
export function ForceGraph({ recap: { forces }, names, looks, ply = Infinity }: Props): VNode {
  const top: Side = forces[forces.length - 1]?.side ?? 'x';
  return (
    <figure class="force-graph">
      <figcaption>{t('graph.title')}</figcaption>
      <div class="force-plot" role="img" aria-label={describe(forces, names)}>
        <div class="force-names">
          {[top, opponent(top)].map((side) => (
            <Name key={side} name={names[side]} among={[names[opponent(side)]]} />
          ))}
        </div>
        <div class="force-bars">
          {barsOf(forces).map(({ from, force }) => (
            <div key={from} class={classes(from > ply && 'ahead')}>
              <i
                class={force && classes(looks[force.side], force.side === top ? 'up' : 'down')}
                style={force && { height: `${heightOf(force)}%` }}
              />
            </div>
          ))}
        </div>
      </div>
    </figure>
  );
}
