import type { VNode } from 'preact';
import type { ShapeTally } from '../../../base/generated/engine';
import { useSignal } from '../../../base/signal';
import { standing } from '../../../game/progress/standing';
import { classes } from '../../../ui/classes';
import { t } from '../../../words/progress';
import { shapeLink } from './threats';
import './shapes.css';

export function Bar({ tally }: { tally: ShapeTally }): VNode {
  const { shape, blocked, faced, enough } = tally;
  const isWorst = useSignal(standing).blindSpot === shape;
  return (
    <span class={classes('tally-bar', isWorst && 'worst', !enough && 'few')}>
      <span style={{ width: `${(100 * blocked) / (faced || 1)}%` }} />
    </span>
  );
}

/** How often each shape was blocked. */
export function Tallies(): VNode {
  const { tallies } = useSignal(standing);
  const isAnyMet = tallies.some(({ faced }) => faced > 0);
  return (
    <section class="panel tallies">
      <h2 class="caption-line">{t('shapes.title')}</h2>
      {isAnyMet && (
        <ul>
          {tallies.map((tally) => (
            <Tally key={tally.shape} tally={tally} />
          ))}
        </ul>
      )}
      {!isAnyMet && <small>{t('shapes.none')}</small>}
      {tallies.some(({ faced, enough }) => faced > 0 && !enough) && (
        <small>{t('shapes.few')}</small>
      )}
    </section>
  );
}

function Tally({ tally }: { tally: ShapeTally }): VNode {
  const { shape, blocked, faced, enough } = tally;
  return (
    <li>
      <a href={shapeLink(shape)}>
        <span>{t(`shape.${shape}`)}</span> <Bar tally={tally} />
        <small>
          {faced > 0 ? t('share', { part: blocked, whole: faced }) : t('shapes.unmet')}
          {faced > 0 && !enough && <span class="unseen"> {t('shapes.tooFew')}</span>}
        </small>
      </a>
    </li>
  );
}
