import type { RoomView, Score } from '../../base/generated/party';
import { describeScore as describeTallies } from '../../game/table/describe';
import { t as party } from '../../words/party';
import { shortNameOf } from '../visit/guests';

export function describeScore(room: RoomView, { seats, wins, draws }: Score): string {
  const tally = (at: 0 | 1): [string, number] => [shortNameOf(room, seats[at]), wins[at]];
  return describeTallies(tally(0), tally(1), draws);
}

/** The score, if the guests play together as a team. It is then the party's result. */
export function teamScore({ party: { score } }: RoomView): Score | null {
  return score?.seats[0] === 'team' ? score : null;
}

/** Which game is on, or has just ended, if their number is fixed. */
export function describeGameNumber({ party: { score } }: RoomView, hasEnded: boolean): string {
  if (!score?.games) return '';
  const { wins, draws, games } = score;
  const game = wins[0] + wins[1] + draws + (hasEnded ? 0 : 1);
  return party('vote.game', { game: Math.min(games, game), games });
}
