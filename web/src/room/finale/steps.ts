// Who stands where at the end of a party.

import type { RoomView, Seat } from '../../base/generated/party';
import { t } from '../../words/finale';
import { joined } from '../../words/joining';
import { isolated } from '../../words/translator';
import { teamScore } from '../party/score';
import { nameOf } from '../visit/guests';

export interface Step {
  /** 1 to 3. */
  place: number;
  seats: Seat[];
  /** Left out where there are only two sides, of which the second would be the last. */
  isNumbered: boolean;
  /** What they scored, unless that is nothing. */
  figure: string;
}

const NAMED_WINNERS = 2;

/** The two sides of a match, if that is all that the party was, and any game was finished. */
function sidesOf(room: RoomView): Step[] | undefined {
  const { score, standings } = room.party;
  const isPair = standings.length === 2 && standings.every((it) => score?.seats.includes(it.guest));
  if (!score || !(isPair || teamScore(room))) return undefined;
  const { seats, wins, draws } = score;
  if (wins[0] + wins[1] + draws === 0) return [];
  const side = (at: 0 | 1): Step => ({
    place: wins[at] === Math.max(...wins) ? 1 : 2,
    seats: [seats[at]],
    isNumbered: false,
    figure: wins[at] > 0 ? t('podium.wins', { count: wins[at] }) : '',
  });
  return [side(0), side(1)].sort((a, b) => a.place - b.place);
}

/** The steps that somebody stands on, the highest first. None shows a zero or a last place. */
export function stepsOf(room: RoomView): Step[] {
  const { standings, podium, scoring } = room.party;
  const last = Math.max(...standings.map(({ rank }) => rank));
  const placed = standings.filter(
    ({ guest, rank, points }) =>
      podium.includes(guest) && (rank === 1 || (rank < last && points > 0)),
  );
  const stepAt = (place: number): Step => {
    const lines = placed.filter(({ rank }) => rank === place);
    const count = lines[0]?.points ?? 0;
    // In a knockout, those who got as far as each other may have won more rounds or fewer.
    const isShared = count > 0 && lines.every(({ points }) => points === count);
    const figure = isShared ? t(`podium.${scoring}`, { count }) : '';
    return { place, seats: lines.map(({ guest }) => guest), isNumbered: true, figure };
  };
  return sidesOf(room) ?? [...new Set(placed.map(({ rank }) => rank))].map(stepAt);
}

export function headlineOf(room: RoomView): string {
  const firsts = stepsOf(room).filter(({ place }) => place === 1);
  const names = firsts.flatMap(({ seats }) => seats).map((seat) => nameOf(room, seat));
  const [name] = names;
  if (name === undefined) return t('headline.nobody');
  if (firsts.length > 1) return t('headline.level');
  if (names.length > NAMED_WINNERS) return t('headline.shared', { count: names.length });
  if (names.length > 1)
    return t('headline.tied', { names: joined(names.map(isolated), 'conjunction') });
  return t(teamScore(room) ? 'headline.beats' : 'headline.winner', { name });
}
