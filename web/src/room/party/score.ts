import type { RoomView, Score } from '../../base/generated/party';
import { t as core } from '../../words/core';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import { shortNameOf } from '../visit/guests';

export function describeScore(room: RoomView, { seats, wins, draws }: Score): string {
  const score = core('end.score', {
    first: shortNameOf(room, seats[0]),
    second: shortNameOf(room, seats[1]),
    firstWins: wins[0],
    secondWins: wins[1],
  });
  return draws > 0 ? t('series.draws', { score, count: draws }) : score;
}

/** The score, if the guests play together as a team. It is then the party's result. */
export function teamScore({ party: { score } }: RoomView): Score | null {
  return score?.seats[0] === 'team' ? score : null;
}

/** Which game is on, if their number is fixed. */
export function describeGameNumber({ party: { score } }: RoomView): string {
  if (!score?.games) return '';
  const { wins, draws, games } = score;
  return party('vote.game', { game: Math.min(games, wins[0] + wins[1] + draws + 1), games });
}
