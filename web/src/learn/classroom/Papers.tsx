import type { VNode } from 'preact';
import type { Explanation, Puzzle } from '../../base/generated/engine';
import type { Move, Side } from '../../base/generated/rules';
import { Diagram } from '../../game/board/Diagram';
import { type Drawing, drawingOfMove } from '../../game/board/Drawings';
import { endsOf, opponent, SIDES } from '../../game/board/geometry';
import { RuleShapes, RuleSteps } from '../../game/rules/RulePictures';
import { looksWhen, Piece } from '../../ui/Piece';
import { QrCode } from '../../ui/QrCode';
import { t } from '../../words/classroom';
import { t as core } from '../../words/core';
import { listed, sentences } from '../../words/joining';
import { t as puzzleWords } from '../../words/puzzles';
import { describeTask, solverOf } from '../puzzles/describe';
import { nameGoal } from '../review/reasons';
import type { Answered } from './answers';
import { nameSet } from './describe';
import { piecesOf } from './finding';
import type { SetSpec } from './links';
import './papers.css';

const LOOKS = looksWhen('gold');

const nameOf = (side: Side): string => core(`piece.${LOOKS[side]}`);

interface Props {
  spec: SetSpec;
  puzzles: Answered[];
}

/** What a pupil is handed: the rules, and the puzzles. */
export function PuzzlePaper({ spec, puzzles, href }: Props & { href: string }): VNode {
  return (
    <article class="paper class-paper">
      <div class="class-head">
        <div>
          <Title spec={spec} title={core('app.name')} />
          <p>{core('home.tagline')}</p>
          <p class="class-blank">{t('name')}</p>
          <p class="class-address">
            {t('scan')} <span>{href}</span>
          </p>
        </div>
        <QrCode text={href} label={t('scan')} />
      </div>
      <div class="class-rules">
        <RuleSteps />
        <RuleShapes goals="tostadas" />
        <p>{t('how')}</p>
      </div>
      <ol class="class-puzzles">
        {puzzles.map((puzzle, at) => (
          <li key={puzzle.position}>
            <Task number={at + 1} puzzle={puzzle} />
            <p>
              <Piece look={LOOKS[solverOf(puzzle)]} />
              {t(puzzle.right.some((move) => endsOf(move).from) ? 'slides' : 'drops', {
                name: nameOf(solverOf(puzzle)),
              })}
            </p>
            <LetteredBoard puzzle={puzzle} />
            <p class="class-blank">{t('move')}</p>
          </li>
        ))}
      </ol>
    </article>
  );
}

export function AnswerPaper({ spec, puzzles }: Props): VNode {
  return (
    <article class="paper class-paper">
      <div class="class-intro">
        <Title spec={spec} title={t('answers')} />
        <p>{t('answers.help')}</p>
      </div>
      <ol class="class-answers">
        {puzzles.map((puzzle, at) => (
          <li key={puzzle.position}>
            <LetteredBoard
              puzzle={puzzle}
              drawings={puzzle.right.map((move) => drawingOfMove(move, 'good'))}
            />
            <div>
              <Task number={at + 1} puzzle={puzzle} />
              {puzzle.task.kind === 'defend' && (
                <p>
                  <Moves first={solverOf(puzzle)} moves={puzzle.right} isRight />
                  {puzzleWords('solved.defend')} {t('example')}
                </p>
              )}
              {puzzle.wins.map((win) => (
                <Line key={win.line[0]} first={solverOf(puzzle)} win={win} />
              ))}
            </div>
          </li>
        ))}
      </ol>
    </article>
  );
}

function Title({ spec, title }: { spec: SetSpec; title: string }): VNode {
  return (
    <h2 class="class-title">
      {title} <small>{nameSet(spec)}</small>
    </h2>
  );
}

function Task({ number, puzzle }: { number: number; puzzle: Puzzle }): VNode {
  return (
    <h3>
      <span>{number}</span> {describeTask(puzzle.task, 0)}
    </h3>
  );
}

/** The letters and numbers are outside the squares, where no piece hides them. */
function LetteredBoard({ puzzle, drawings }: { puzzle: Puzzle; drawings?: Drawing[] }): VNode {
  const pieces = piecesOf(puzzle);
  const label = sentences(...SIDES.map((side) => `${nameOf(side)}: ${listed(pieces[side])}`));
  const edge = (marks: string): VNode => (
    <div aria-hidden="true">
      {[...marks].map((mark) => (
        <span key={mark}>{mark}</span>
      ))}
    </div>
  );
  return (
    <div class="class-board">
      {edge('54321')}
      <Diagram pieces={pieces} drawings={drawings} label={label} />
      {edge('abcde')}
    </div>
  );
}

/** Moves by turns, each with its piece. A right first move stands out. */
function Moves({ first, moves, isRight }: { first: Side; moves: Move[]; isRight: boolean }): VNode {
  return (
    <>
      {moves.map((move, ply) => (
        <span key={ply} class="class-move">
          <Piece look={LOOKS[ply % 2 ? opponent(first) : first]} />
          {isRight && ply === 0 ? <strong>{move}</strong> : move}
        </span>
      ))}
    </>
  );
}

function Line({ first, win }: { first: Side; win: Explanation }): VNode {
  return (
    <p class="class-line">
      <Moves first={first} moves={win.line} isRight={win.winner === first} />
      {t('wins', { name: nameOf(win.winner), goal: nameGoal(win.goal) })}
    </p>
  );
}
