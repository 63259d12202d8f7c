import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { go, openSheet, usePlace } from '../../base/router';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Header } from '../../ui/Header';
import { LinkToShare } from '../../ui/LinkToShare';
import { QrCode } from '../../ui/QrCode';
import { ReachWarning } from '../../ui/ReachWarning';
import { Select } from '../../ui/Select';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/classroom';
import { t as printWords } from '../../words/print';
import { t as puzzleWords } from '../../words/puzzles';
import { GRADES } from '../puzzles/progress';
import { findAnswered } from './answers';
import { DamagedSet } from './DamagedSet';
import { nameSet } from './describe';
import { drawSet, MOST_PUZZLES, numberIn, readSet, SETS, type SetSpec, setLink } from './links';
import { AnswerPaper, PuzzlePaper } from './Papers';
import { useSet } from './useSet';
import '../print/print.css';
import './classroom.css';

/** Six fill one page. */
const USUAL = { count: '6', grade: 'easy' };
const COUNTS = Array.from({ length: MOST_PUZZLES }, (_, at) => at + 1);

/** Where a teacher makes a set, prints it and shares it. The link holds all that is chosen. */
export function TeacherScreen(): VNode {
  const { query } = usePlace();
  const isNew = !query.has('set');
  const filled = { ...USUAL, set: `${drawSet()}`, ...Object.fromEntries(query) };
  const spec = readSet(isNew ? new URLSearchParams(filled) : query);
  const hasAnswers = query.get('answers') !== '0';
  useLayoutEffect(() => {
    if (isNew && spec) go(sheetLink(spec, hasAnswers), { replace: true });
  });
  return spec ? <SetMaker spec={spec} hasAnswers={hasAnswers} /> : <DamagedSet />;
}

function sheetLink(spec: SetSpec, hasAnswers: boolean): string {
  return setLink('sheet', spec) + (hasAnswers ? '' : '&answers=0');
}

function SetMaker({ spec, hasAnswers }: { spec: SetSpec; hasAnswers: boolean }): VNode {
  const { puzzles, standIn } = useSet(spec, findAnswered);
  const href = new URL(setLink('class', spec), location.href).href;
  const warning = <ReachWarning href={href} kind="class" />;
  function choose(change: Partial<SetSpec>, answers = hasAnswers): void {
    // Back returns to the set before.
    go(sheetLink({ ...spec, ...change }, answers), { replace: !change.set });
  }
  /** The number on a printed sheet brings back its answers and its link. */
  function chooseSet(field: HTMLInputElement): void {
    const set = numberIn(field.value.normalize('NFKC').trim(), SETS);
    field.setCustomValidity(set ? '' : t('number.bad', { sets: SETS }));
    if (set) choose({ set });
    else field.reportValidity();
  }
  return (
    <main class="print-screen">
      <div class="print-controls stack">
        <Header title={puzzleWords('sheet')} tab={nameSet(spec)} />
        <div class="row class-choices">
          <Select
            label={puzzleWords('grade.title')}
            options={GRADES}
            chosen={spec.grade}
            describe={(grade) => puzzleWords(`grade.${grade}`)}
            onChange={(grade) => choose({ grade })}
          />
          <Select
            label={t('count')}
            options={COUNTS}
            chosen={spec.count}
            describe={String}
            onChange={(count) => choose({ count })}
          />
          <label class="select">
            {t('number')}
            <input
              class="field"
              inputMode="numeric"
              maxLength={`${SETS}`.length}
              key={spec.set}
              defaultValue={spec.set}
              onChange={({ currentTarget }) => chooseSet(currentTarget)}
            />
          </label>
        </div>
        <Choice label={t('withAnswers')} checked={hasAnswers} onChange={(on) => choose({}, on)} />
        <div class="row">
          <Button onClick={() => choose({ set: drawSet() })}>{t('another')}</Button>
          <Button onClick={() => openSheet('link')}>{t('share')}</Button>
        </div>
        {warning}
        <Button primary disabled={!puzzles} onClick={() => window.print()}>
          {printWords('print')}
        </Button>
        <Sheet name="link" title={t('share')}>
          <div class="class-code">
            <QrCode text={href} label={t('share')} />
          </div>
          <LinkToShare label={nameSet(spec)} href={href}>
            {warning}
          </LinkToShare>
        </Sheet>
      </div>
      {standIn}
      {puzzles && <PuzzlePaper spec={spec} puzzles={puzzles} href={href} />}
      {puzzles && hasAnswers && <AnswerPaper spec={spec} puzzles={puzzles} />}
    </main>
  );
}
