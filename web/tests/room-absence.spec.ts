import { expect, test } from '@playwright/test';
import type { System } from '../src/base/generated/party';
import { absenceHint, isWantedBack } from '../src/room/party/absence';
import { party } from '../src/words/en/party';

const rounds = { round: 1, total_rounds: 3, rounds: [], joining: [], too_late: [] };

test('a guest who missed a call is told what their tournament does about it', () => {
  const told = (system: System, out: number[] = []) =>
    party[absenceHint({ kind: 'tournament', system, out, ...rounds }, 1)];
  expect(told('round_robin')).toBe('We’ll still call you for any game you have left.');
  expect(told('swiss')).toBe('After two missed calls in a row, we skip you until you say so.');
  expect(told('knockout', [1])).toBe('You’re out, but you can pick winners');
});

test('the big screen does not call back a guest who is out', () => {
  const isWanted = (id: number) =>
    isWantedBack(
      { kind: 'tournament', system: 'knockout', out: [1], ...rounds },
      { id, away: true, kind: 'phone' },
    );
  expect([1, 2].map(isWanted)).toEqual([false, true]);
});
