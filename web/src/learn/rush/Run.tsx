import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Puzzle } from '../../base/generated/engine';
import { Table } from '../../game/table/Table';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import { askFirst } from '../../ui/question';
import { playSound } from '../../ui/sound';
import { useAwake } from '../../ui/useAwake';
import { useDelay } from '../../ui/useDelay';
import { t } from '../../words/puzzles';
import { type Attempt, UNTRIED } from '../puzzles/attempts';
import { describeTask, describeWrong, seatsOf, solverOf } from '../puzzles/describe';
import { GradeFace } from '../puzzles/Steps';
import { useSolving } from '../puzzles/useSolving';
import { count, NO_TALLY } from './lastRush';
import { useCountdown } from './useCountdown';
import { useRushPuzzle } from './useRushPuzzle';

const SECONDS = 180;
export const PENALTY_SECONDS = 10;
/** From here on the clock is red. */
const HURRY_SECONDS = 20;
const REPLY_MS = 250;
/** How long each outcome stays on the board. */
const SHOWN_MS = { solved: 450, wrong: 1000 };

interface Props {
  seed: number;
  first: Puzzle;
  onEnd: () => void;
}

/** Three minutes of puzzles. They end with this screen, so leaving it gains no time. */
export function Run({ seed, first, onEnd }: Props): VNode | null {
  const [tally, setTally] = useState(NO_TALLY);
  const [round, setRound] = useState({ number: 0, solved: 0, puzzle: first, attempt: UNTRIED });
  const { puzzle, attempt } = round;
  // Asked for while this one is being solved, in the hope that it will be.
  const next = useRushPuzzle(seed + round.number + 1, round.solved + 1);

  function save(changed: Attempt, isSolved = false): void {
    // A phone that has just woken may take a tap before its clock has ticked.
    if (!clock.check()) return;
    setRound({ ...round, attempt: changed });
    if (isSolved) {
      playSound('turn');
      setTally(count(tally));
    } else if (changed.marks.includes('wrong')) {
      clock.check(PENALTY_SECONDS * 1000);
      setTally(count(tally, { puzzle, moves: changed.moves }));
    }
  }
  const { game, phase, judgement } = useSolving(puzzle, attempt, save, REPLY_MS);
  const isOver = phase === 'solved' || phase === 'wrong';
  const isUnjudged = attempt.moves.length % 2 === 1 && !judgement;
  const waitsForEngine = !game.settled || isUnjudged || (isOver && !next);
  const clock = useCountdown(SECONDS * 1000, !waitsForEngine);
  const { seconds } = clock;

  const goOn = (puzzle: Puzzle) => (): void =>
    setRound({ number: round.number + 1, solved: tally.solved, puzzle, attempt: UNTRIED });
  useDelay(isOver ? SHOWN_MS[phase] : 0, isOver && next ? goOn(next) : null, [round, tally]);
  useLayoutEffect(() => (seconds === 0 ? onEnd() : undefined), [seconds]);
  useAwake(true);

  const { view } = game;
  if (!view) return null;
  const solver = solverOf(puzzle);
  const stopping = { title: t('rush.stopTitle'), text: t('rush.stopText'), action: t('rush.stop') };
  const mood = phase === 'solved' ? 'joy' : phase === 'wrong' ? 'sad' : 'sly';
  return (
    <Table
      title={t('rush')}
      banner={
        <div class={classes('rush-bar', `rush-${phase}`, seconds <= HURRY_SECONDS && 'hurry')}>
          <GradeFace grade={puzzle.grade} mood={mood} />
          <span role="timer">{`${Math.floor(seconds / 60)}:${`0${seconds % 60}`.slice(-2)}`}</span>
          {phase === 'wrong' && <b class="penalty">−{PENALTY_SECONDS}</b>}
          <span class="rush-score" role="img" aria-label={t('tally', { count: tally.solved })}>
            <Icon name={tally.isBest ? 'star' : 'yes'} />
            {tally.solved}
          </span>
          <i style={{ width: `${(100 * seconds) / SECONDS}%` }} />
        </div>
      }
      view={{ ...view, last: view.last ?? puzzle.last }}
      busy={phase === 'watch'}
      seats={seatsOf(puzzle)}
      near={solver}
      you={solver}
      headline={
        phase === 'solved'
          ? t('solved')
          : describeTask(puzzle.task, attempt.moves.length, judgement)
      }
      {...(phase === 'wrong' &&
        judgement && {
          ...describeWrong(judgement),
          hint: t('rush.penalty', { count: PENALTY_SECONDS }),
        })}
      refusal={game.refusal}
      onMove={phase === 'task' ? game.attempt : undefined}
      actions={
        <div class="quiet-buttons">
          <Button onClick={() => askFirst(stopping, onEnd)}>{t('rush.stop')}</Button>
        </div>
      }
    />
  );
}
