import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useSignal } from '../../../base/signal';
import { ownGames } from '../../../game/progress/history';
import { t } from '../../../words/progress';
import { GameEntry } from '../parts/Entry';
import { Figure } from '../parts/Figure';
import { Frame } from '../parts/Frame';
import { formatDate, formatPercent } from '../parts/format';
import { Graph } from '../parts/Graph';
import { numberOfMove, reviewOf } from '../parts/games';
import { Paged } from '../parts/Paged';
import { playPadron } from '../parts/steps';
import { type AccuracyPoint, accuracyPoints, recentAccuracy, spanOfTrend } from './accuracy';

const percentOf = ({ kept, choices }: AccuracyPoint): number => (100 * kept) / choices;

export function AccuracyFigure({ points }: { points: AccuracyPoint[] }): VNode {
  const [title, recent] = [t('accuracy.title'), recentAccuracy(points)];
  if (!recent) return <Figure title={title} note={t('accuracy.few')} />;
  const note = t('accuracy.recent', recent);
  return (
    <Figure title={title} value={formatPercent(recent.value)} change={recent.change} note={note} />
  );
}

/** Each game's accuracy, and the slips that cost it. */
export function AccuracyPage(): VNode {
  const { games } = useSignal(ownGames);
  const span = spanOfTrend(games);
  const [points, trend] = useMemo(
    () => [accuracyPoints(games), accuracyPoints(games, span)] as const,
    [games],
  );
  const isEnough = recentAccuracy(points) !== null;
  const guides = [0, 25, 50, 75, 100].map((value) => ({ value, label: formatPercent(value) }));
  return (
    <Frame class="beside-list" title={t('accuracy.title')} step={isEnough ? null : playPadron()}>
      <div class="stack">
        <section class="panel">
          <AccuracyFigure points={points} />
          {isEnough && (
            <Graph
              points={trend}
              guides={guides}
              dots={points.map(percentOf)}
              format={formatPercent}
              steers
            />
          )}
        </section>
        <p class="explanation">
          {t('accuracy.help')} {isEnough && t('accuracy.legend', { count: span })}
        </p>
      </div>
      <Paged items={[...points].reverse()} isDated>
        {(point) => <Judged key={point.game.id} point={point} />}
      </Paged>
    </Frame>
  );
}

function Judged({ point }: { point: AccuracyPoint }): VNode {
  const { game, kept, choices } = point;
  const slips = game.appraisal?.slips ?? [];
  const notes = [formatDate(game.time), t('accuracy.kept', { kept, count: choices })];
  return (
    <li>
      <GameEntry game={game} notes={notes}>
        {formatPercent(percentOf(point))}
      </GameEntry>
      {slips.length > 0 && (
        <p class="slips">
          <small>{t('accuracy.slips')}</small>
          {slips.map((ply) => (
            <a
              key={ply}
              href={reviewOf(game, ply)}
              aria-label={t('move', { number: numberOfMove(game, ply) })}
            >
              {numberOfMove(game, ply)}
            </a>
          ))}
        </p>
      )}
    </li>
  );
}
