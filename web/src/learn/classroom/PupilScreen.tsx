import type { VNode } from 'preact';
import { openSheet, usePlace } from '../../base/router';
import { Diagram } from '../../game/board/Diagram';
import { RulesSheet } from '../../game/rules/RulesSheet';
import { Button } from '../../ui/Button';
import { Header } from '../../ui/Header';
import { Icon } from '../../ui/Icon';
import { askFirst } from '../../ui/question';
import { useTopOfPage } from '../../ui/useTopOfPage';
import { t } from '../../words/classroom';
import { t as core } from '../../words/core';
import { t as puzzleWords } from '../../words/puzzles';
import { type Attempt, isBegun } from '../puzzles/attempts';
import { PuzzleTable } from '../puzzles/PuzzleTable';
import { Marks } from '../puzzles/Result';
import { GradeFace } from '../puzzles/Steps';
import { DamagedSet } from './DamagedSet';
import { nameSet } from './describe';
import { findPuzzles, piecesOf } from './finding';
import { numberIn, readSet, type SetSpec, setLink } from './links';
import { useSet } from './useSet';
import { NO_WORK, useWork } from './useWork';
import '../puzzles/puzzles.css';
import './classroom.css';

/** A class's set, to solve on screen: the list of its puzzles, or the one that the link names. */
export function PupilScreen(): VNode {
  const { query } = usePlace();
  const spec = readSet(query);
  const number = spec && numberIn(query.get('puzzle'), spec.count);
  useTopOfPage(number);
  if (!spec) return <DamagedSet />;
  return <Solving key={setLink('class', spec)} spec={spec} number={number ?? 0} />;
}

/** `number` counts from 1, as on paper, and is 0 for the list. */
function Solving({ spec, number }: { spec: SetSpec; number: number }): VNode {
  const link = setLink('class', spec);
  const { puzzles, standIn } = useSet(spec, findPuzzles);
  const [work, keep] = useWork(link);
  if (!puzzles) {
    return (
      <main class="puzzle-page">
        <Header title={nameSet(spec)} />
        {standIn}
      </main>
    );
  }

  const steps = puzzles.map((puzzle, at) => ({
    puzzle,
    number: at + 1,
    href: `${link}&puzzle=${at + 1}`,
    ...(work[at] ?? NO_WORK),
  }));
  const total = spec.count;
  const solved = steps.filter(({ isSolved }) => isSolved);
  const tally = t('solved', { done: solved.length, total });
  const next = [...steps.slice(number), ...steps].find(({ isSolved }) => !isSolved);
  const onward = (
    <a class="button primary" href={next?.href ?? link}>
      {next ? t('numbered', { number: next.number, total }) : t('result')}
      <Icon name="next" />
    </a>
  );
  const rulesButton = <Button onClick={() => openSheet('rules')}>{core('game.rules')}</Button>;
  const rules = <RulesSheet rules={puzzles[0]?.rules ?? ''} />;

  const step = steps[number - 1];
  if (step) {
    const save = (attempt: Attempt, isSolved = step.isSolved): void =>
      keep(steps.map((it, at) => (it === step ? { attempt, isSolved } : (work[at] ?? NO_WORK))));
    return (
      <PuzzleTable
        key={number}
        title={t('numbered', { number, total })}
        puzzle={step.puzzle}
        attempt={step.attempt}
        save={save}
        score={tally}
        during={
          <>
            {rulesButton}
            <a class="button" href={link}>
              {t('list')}
            </a>
          </>
        }
        after={onward}
      >
        {rules}
      </PuzzleTable>
    );
  }

  const unaided = solved.filter(({ attempt }) => attempt.marks.every((mark) => mark === 'right'));
  const clearing = { title: t('again'), text: t('again.text'), action: t('again') };
  return (
    <main class="puzzle-page">
      <Header title={nameSet(spec)} />
      <section class="panel class-standing">
        <GradeFace grade={spec.grade} mood={next ? 'smile' : 'joy'} />
        <div>
          <h2>{tally}</h2>
          <p>{next ? core('home.tagline') : t('unaided', { done: unaided.length })}</p>
        </div>
      </section>
      {next && onward}
      <ol class="class-list">
        {steps.map(({ puzzle, number, href, attempt, isSolved }) => (
          <li key={number}>
            <a href={href}>
              <strong>
                {number}. {isSolved && puzzleWords('solved')}
              </strong>
              <Diagram pieces={piecesOf(puzzle)} />
              {isBegun(attempt) && <Marks marks={attempt.marks} />}
            </a>
          </li>
        ))}
      </ol>
      <p class="soft fine">{t('kept')}</p>
      <div class="quiet-buttons">
        {rulesButton}
        {work.length > 0 && (
          <Button onClick={() => askFirst(clearing, () => keep([]))}>{t('again')}</Button>
        )}
      </div>
      {rules}
    </main>
  );
}
