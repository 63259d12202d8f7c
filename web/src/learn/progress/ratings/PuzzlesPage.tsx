import type { VNode } from 'preact';
import { useSignal } from '../../../base/signal';
import { puzzleResults } from '../../../game/progress/history';
import { standing } from '../../../game/progress/standing';
import { Change } from '../../../ui/Change';
import { t } from '../../../words/progress';
import { PuzzleEntry } from '../parts/Entry';
import { Figure } from '../parts/Figure';
import { Frame } from '../parts/Frame';
import { formatDate } from '../parts/format';
import { Graph } from '../parts/Graph';
import { Paged } from '../parts/Paged';
import { ratingPoints, recentChange } from './ratings';

const GUIDES = Array.from({ length: 11 }, (_, at) => ({ value: 300 * at, label: 300 * at }));

export function PuzzleFigure(): VNode {
  const { puzzleRating } = useSignal(standing);
  const { results } = useSignal(puzzleResults);
  const title = t('puzzles.title');
  if (!puzzleRating) return <Figure title={title} note={t('puzzles.none')} />;
  const { value, settled } = puzzleRating;
  if (!settled) return <Figure title={title} value={`${value}`} note={t('puzzles.guess')} />;
  const note = t('puzzles.tally', { count: results.filter(({ solved }) => solved).length });
  const change = recentChange(ratingPoints(results))?.by;
  return <Figure title={title} value={`${value}`} change={change} note={note} />;
}

/** The rated puzzles, each with what it did to their rating. */
export function PuzzlesPage(): VNode {
  const points = ratingPoints(useSignal(puzzleResults).results);
  return (
    <Frame
      class="beside-list"
      title={t('puzzles.title')}
      step={{ words: t('puzzles.go'), href: '#/puzzles' }}
    >
      <section class="panel">
        <PuzzleFigure />
        <Graph points={points} guides={GUIDES} steers />
      </section>
      <Paged items={[...points].reverse()} isDated>
        {({ result, time, value, change }) => (
          <li key={result.id}>
            <PuzzleEntry result={result} notes={[formatDate(time)]}>
              {value} {change !== null && <Change by={change} />}
            </PuzzleEntry>
          </li>
        )}
      </Paged>
    </Frame>
  );
}
