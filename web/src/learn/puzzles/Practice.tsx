import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import { closeSheet, openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { askFirst } from '../../ui/question';
import { Sheet } from '../../ui/Sheet';
import { Waiting } from '../../ui/Waiting';
import { t as core } from '../../words/core';
import { t } from '../../words/puzzles';
import { attemptAt } from './attempts';
import { PuzzleTable } from './PuzzleTable';
import { GRADES, progress } from './progress';
import { nextPractice, savePractice } from './saving';

/** One puzzle after another, at the grade chosen. */
export function Practice(): VNode {
  const saved = useSignal(progress);
  const { grade, seed, solved } = saved;
  // The first seed is drawn at random, and a reload would draw another.
  useLayoutEffect(() => progress.update({}), []);
  const puzzle = useReply('puzzle', { kind: 'practice', grade, seed })?.answer;
  const id = `${grade} ${seed}`;
  const attempt = attemptAt(id, saved);
  const leaving = { title: t('leave.title'), text: t('leave.practice'), action: t('do.skip') };
  const skip = (): unknown => askFirst(attempt.moves.length > 0 ? leaving : null, nextPractice);
  const level = <Button onClick={() => openSheet('grade')}>{t('grade.change')}</Button>;
  return (
    <>
      {puzzle ? (
        <PuzzleTable
          key={id}
          title={t('practice')}
          puzzle={puzzle}
          attempt={attempt}
          save={savePractice}
          score={t('tally', { count: solved })}
          during={
            <>
              {level}
              <Button onClick={skip}>{t('do.skip')}</Button>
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
