import type { VNode } from 'preact';
import { useReply } from '../../base/engine/useReply';
import { closeSheet, openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Sheet } from '../../ui/Sheet';
import { Waiting } from '../../ui/Waiting';
import { t as core } from '../../words/core';
import { t } from '../../words/puzzles';
import { PuzzleTable } from './PuzzleTable';
import { attemptAt, GRADES, nextPractice, progress } from './progress';
import type { Save } from './useSolving';

const save: Save = (practice, isSolved = false) =>
  progress.update({ practice, solved: progress.get().solved + Number(isSolved) });

/** One puzzle after another, at the grade chosen. */
export function Practice(): VNode {
  const { grade, seed, practice, solved } = useSignal(progress);
  const puzzle = useReply('puzzle', { kind: 'practice', grade, seed })?.answer;
  const id = `${grade} ${seed}`;
  const level = <Button onClick={() => openSheet('grade')}>{t('grade.change')}</Button>;
  return (
    <>
      {puzzle ? (
        <PuzzleTable
          key={id}
          title={t('practice')}
          puzzle={puzzle}
          attempt={attemptAt(id, practice)}
          save={save}
          score={t('tally', { count: solved })}
          during={
            <>
              {level}
              <Button onClick={nextPractice}>{t('do.skip')}</Button>
            </>
          }
          after={
            <>
              <Button primary onClick={nextPractice}>
                {t('do.next')}
              </Button>
              <div class="row">
                {level}
                <a class="button" href="#/puzzles">
                  {t('daily')}
                </a>
              </div>
            </>
          }
        />
      ) : (
        <Waiting title={t('practice')} />
      )}
      <Sheet name="grade" title={t('grade.title')}>
        <div class="stack" role="radiogroup" aria-label={t('grade.title')}>
          {GRADES.map((choice) => (
            <Choice
              key={choice}
              group="grade"
              label={t(`grade.${choice}`)}
              help={t(`grade.${choice}Help`)}
              checked={choice === grade}
              onChange={() => progress.update({ grade: choice })}
            />
          ))}
        </div>
        <Button primary onClick={closeSheet}>
          {core('app.ok')}
        </Button>
      </Sheet>
    </>
  );
}
