import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import { closeQuestionThen, usePlace } from '../../base/router';
import { useSignal } from '../../base/signal';
import { Diagram } from '../../game/board/Diagram';
import { Button } from '../../ui/Button';
import { Header } from '../../ui/Header';
import { playSound } from '../../ui/sound';
import { useDelay } from '../../ui/useDelay';
import { t } from '../../words/puzzles';
import { describeTask } from '../puzzles/describe';
import { Modes } from '../puzzles/Modes';
import { progress, SEEDS } from '../puzzles/progress';
import { SecondLook } from '../puzzles/SecondLook';
import { GradeFace } from '../puzzles/Steps';
import { lastRush, type Miss, NO_TALLY } from './lastRush';
import { PENALTY_SECONDS, Run } from './Run';
import { useRushPuzzle } from './useRushPuzzle';
import '../puzzles/puzzles.css';
import '../puzzles/table.css';
import './rush.css';

/** A tap that was meant for the board must not start another rush, and wipe this one's misses. */
const REST_MS = 1200;

const drawSeed = (): number => Math.floor(Math.random() * SEEDS);

export function Rush(): VNode {
  const number = Number(usePlace().path[2]);
  const miss = useSignal(lastRush).tally?.missed[number - 1];
  return miss ? <SecondLook key={number} title={t('rush')} {...miss} /> : <StartAndFinish />;
}

/** Before and after a rush: its rules, or the last one's score and misses. */
function StartAndFinish(): VNode {
  const [seed, setSeed] = useState(drawSeed);
  const [phase, setPhase] = useState<'ready' | 'running' | 'resting'>('ready');
  useDelay(REST_MS, phase === 'resting' ? () => setPhase('ready') : null, []);
  const first = useRushPuzzle(seed, 0);
  const { tally } = useSignal(lastRush);
  const { bestRush } = useSignal(progress);

  function start(): void {
    lastRush.update({ tally: NO_TALLY });
    setPhase('running');
  }
  function end(): void {
    playSound(lastRush.get().tally?.isBest ? 'win' : 'draw');
    closeQuestionThen(() => {});
    setSeed(drawSeed());
    setPhase('resting');
  }
  if (phase === 'running' && first) return <Run seed={seed} first={first} onEnd={end} />;
  return (
    <main class="puzzle-page">
      <Header title={t('rush')} />
      <section class="rush-card">
        <GradeFace grade="expert" mood={tally?.isBest ? 'joy' : 'sly'} />
        {tally?.isBest && <p class="rush-record">{t('rush.record')}</p>}
        {tally && !tally.isBest && <p>{t('rush.last')}</p>}
        <h2>{tally ? t('tally', { count: tally.solved }) : t('rush.length')}</h2>
        {bestRush > 0 && !tally?.isBest && <p>{t('best', { count: bestRush })}</p>}
        <p class="fine">{t('rush.rules', { count: PENALTY_SECONDS })}</p>
      </section>
      <Button primary disabled={!first || phase === 'resting'} onClick={start}>
        {t(tally ? 'rush.again' : 'rush.start')}
      </Button>
      {tally && tally.missed.length > 0 && (
        <section class="panel stack">
          <h2 class="caption-line">{t('rush.missed')}</h2>
          <div class="misses">
            {tally.missed.map((miss, at) => (
              <MissLink key={at} number={at + 1} {...miss} />
            ))}
          </div>
        </section>
      )}
      <Modes except="rush" />
    </main>
  );
}

function MissLink({ number, puzzle }: Miss & { number: number }): VNode {
  const start = { rules: puzzle.rules, start: puzzle.position, moves: [] };
  const pieces = useReply('game', start)?.answer?.view.pieces ?? { x: [], o: [] };
  return (
    <a href={`#/puzzles/rush/${number}`}>
      <Diagram pieces={pieces} />
      {describeTask(puzzle.task, 0)}
    </a>
  );
}
