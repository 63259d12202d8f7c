import type { VNode } from 'preact';
import { go } from '../../base/router';
import { useSignal } from '../../base/signal';
import { Board, useSelection } from '../../game/board/Board';
import { describeLastMove } from '../../game/table/describe';
import { Stage } from '../../game/table/Stage';
import { useSounds } from '../../game/table/useSounds';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Waiting } from '../../ui/Waiting';
import { t as core } from '../../words/core';
import { sentences } from '../../words/joining';
import { t } from '../../words/learn';
import { LESSONS, type Lesson } from './lessons';
import { progress } from './progress';
import { type Attempt, type Phase, useLesson } from './useLesson';
import './tutorial.css';

const FIRST_GAME = '#/bot?level=mild';

/** The rules, one move at a time, and then a game against the gentlest bot. */
export function Tutorial(): VNode {
  const saved = useSignal(progress).step;
  const step = saved < LESSONS.length ? saved : 0;
  return <Step key={step} step={step} lesson={LESSONS[step] ?? LESSONS[0]} />;
}

function wordsFor({ name, task }: Lesson, phase: Phase, ply: number): string {
  if (phase === 'done') return t(`${name}.done`);
  if (phase === 'finish') return t('double.finish');
  if (phase !== 'missed' || task === 'any') return t(`${name}.task`);
  return t(ply > 2 ? 'missed.win' : `missed.${task}`);
}

function Step({ step, lesson }: { step: number; lesson: Lesson }): VNode {
  const attempt = useLesson(lesson);
  const { game, phase, drawings, marked } = attempt;
  const { view, refusal } = game;
  const [selected, onSelect] = useSelection(`${view?.position}`);
  useSounds(
    view ?? { ply: 0, last: null },
    view?.goal ? (phase === 'done' ? 'win' : 'lose') : null,
  );
  if (!view) return <Waiting title={t('title')} />;

  const names = { x: core('seat.you'), o: core('piece.blue') };
  const words = wordsFor(lesson, phase, view.ply);
  const where = t('progress', { number: step + 1, total: LESSONS.length });
  const title = t(`${lesson.name}.title`);
  const mayMove = phase === 'task' || phase === 'finish';
  return (
    <Stage
      title={t('title')}
      class="lesson"
      ply={game.settled && phase !== 'watch' ? view.ply : undefined}
      announcement={refusal ?? sentences(describeLastMove(view, names, 'x') || title, words)}
      far={
        <div class="lesson-title">
          <div class="lesson-steps" role="img" aria-label={where}>
            {LESSONS.map(({ name }, at) => (
              <span
                key={name}
                class={classes(
                  at < step + Number(phase === 'done') && 'passed',
                  at === step && 'here',
                )}
              />
            ))}
          </div>
          <h2>{title}</h2>
        </div>
      }
      board={
        <Board
          {...view}
          names={names}
          selected={selected}
          onSelect={onSelect}
          onMove={mayMove ? game.attempt : undefined}
          drawings={drawings}
          marked={marked}
        />
      }
      near={
        <>
          <div class="status">
            <p class={classes(phase, refusal && 'refusal')}>{refusal ?? words}</p>
          </div>
          <div class="actions">
            <Actions step={step} attempt={attempt} />
          </div>
        </>
      }
    />
  );
}

function Actions({ step, attempt }: { step: number; attempt: Attempt }): VNode {
  const isLast = step === LESSONS.length - 1;
  function next(): void {
    progress.set({ step: step + 1 });
    if (isLast) go(FIRST_GAME);
  }

  if (attempt.phase === 'done' || attempt.phase === 'missed') {
    const isDone = attempt.phase === 'done';
    return (
      <div class="stack">
        <Button primary onClick={isDone ? next : attempt.retry}>
          {t(isDone ? (isLast ? 'play' : 'next') : 'retry')}
        </Button>
      </div>
    );
  }
  return (
    <div class="row">
      <Button disabled={step === 0} onClick={() => progress.set({ step: step - 1 })}>
        {t('back')}
      </Button>
      <a class="button" href={FIRST_GAME}>
        {t('skip')}
      </a>
    </div>
  );
}
