// What the tutorial and the guide say of their boards, held against the engine's every move.

import type { APIRequestContext } from '@playwright/test';
import type { Answer, Kind, Question } from '../src/base/engine/questions';
import { DOUBLE_THREATS } from '../src/learn/guide/boards';
import { LESSONS } from '../src/learn/tutorial/lessons';
import { expect, test } from './support/test';

const rules = 'tostadas';

/** Each of Gold's moves in a position: what it is worth, what it forms and what it threatens. */
async function movesIn(request: APIRequestContext, start: string) {
  async function ask<K extends Kind>(kind: K, question: Question<K>): Promise<Answer<K>> {
    const data = { [kind]: question };
    return (await (await request.post('internal/engine', { data, timeout: 0 })).json())[kind];
  }
  const { moves } = await ask('analyze', { rules, position: start });
  const found = [];
  for (const { move, value } of moves) {
    const game = { rules, start, moves: [move] };
    const [{ view }, { threats, wins }] = [await ask('game', game), await ask('threats', game)];
    found.push({
      move,
      worth: value.result === 'draw' ? 'draw' : `${value.result} in ${Math.ceil(value.plies / 2)}`,
      forms: view.goal?.shape,
      nearly: view.near_miss?.shape.kind,
      threatens: threats.map(({ goal }) => goal.shape.kind).sort(),
      squares: new Set(threats.map(({ move }) => move.slice(-2))).size,
      allows: wins.map(({ goal }) => goal.shape.kind),
    });
  }
  return found;
}

const startOf = (name: string) => LESSONS.find((lesson) => lesson.name === name)?.start ?? '';

test('each winning step is won by the shape that it names, and a miss forms none', async ({
  request,
}) => {
  const diagonal = { kind: 'diagonal' };
  const square = (size: number) => ({ kind: 'square', size });
  const answers: Record<string, object> = {};
  for (const { name, start } of LESSONS.filter(({ task }) => task === 'win')) {
    const moves = await movesIn(request, start);
    const winning = moves.filter(({ forms }) => forms);
    answers[name] = Object.fromEntries(winning.map(({ move, forms }) => [move, forms]));
    expect(moves.filter(({ nearly }) => nearly)).toEqual([]);
  }
  expect(answers).toEqual({
    line: { a1: diagonal, e5: diagonal },
    small: { c2: square(2) },
    big: { e5: square(4) },
    slide: { 'c3-d2': square(3) },
  });
});

test('only the marked square makes the tilted one, and no move wins there', async ({ request }) => {
  const moves = await movesIn(request, startOf('tilted'));
  expect(moves.filter(({ forms, nearly }) => forms || nearly)).toMatchObject([
    { move: LESSONS.find(({ name }) => name === 'tilted')?.mark, nearly: 'tilted' },
  ]);
});

test('the block that is praised holds, and any other move loses to the square', async ({
  request,
}) => {
  const [block, ...others] = await movesIn(request, startOf('block'));
  expect(block).toMatchObject({ move: 'd2-c3', worth: 'draw', allows: [] });
  expect(new Set(others.map(({ worth, allows }) => `${worth}, ${allows}`))).toEqual(
    new Set(['loss in 1, square']),
  );
});

test('the double threat wins, and Blue can answer any other move', async ({ request }) => {
  const [double, ...others] = await movesIn(request, startOf('double'));
  expect(double).toMatchObject({ worth: 'win in 2', threatens: ['row', 'row'], squares: 2 });
  expect(others.filter((other) => other.worth.startsWith('win') || other.threatens[1])).toEqual([]);
});

test('each board of the guide is won in the way that it is named for', async ({ request }) => {
  const wins: Record<string, object> = {};
  for (const [name, start] of DOUBLE_THREATS) {
    wins[name] = (await movesIn(request, start)).filter(({ worth }) => worth === 'win in 2');
  }
  expect(wins).toMatchObject({
    open: [{ move: 'b2', threatens: ['diagonal', 'diagonal'], squares: 2 }],
    pivot: [{ move: 'c1-c2', threatens: ['column', 'square'], squares: 2 }],
    reach: [{ move: 'b4-c4', threatens: ['square'], squares: 1 }],
  });
});

test('the center is the only opening that wins', async ({ request }) => {
  const moves = await movesIn(request, startOf('drop'));
  expect(moves.filter(({ worth }) => worth.startsWith('win'))).toMatchObject([{ move: 'c3' }]);
});
