// All that the director is told. Nothing here can read a board, so no cut can hint at a win.

import type { GameId, GuestId, RoomView, Standing } from '../../../base/generated/party';
import type { LiveTable } from '../../connection/state';

/** A table without its position, its moves or its `tension`. */
export type Unseen = Pick<
  LiveTable,
  'at' | 'seats' | 'paper' | 'ending' | 'pace' | 'clock' | 'picks'
>;

/** A game that could be shown. */
export interface Prospect {
  game: GameId;
  /** Its players, without teams and bots. */
  guests: GuestId[];
  /** `held` waits for a player who has dropped out. */
  state: 'called' | 'paper' | 'live' | 'held' | 'over';
  /** Its players move on this very screen. */
  isPlayedHere: boolean;
  plies: number;
  /** From the standings and the round. 0 for nothing, and about 60 for the most. */
  stakes: number;
  picks: number;
  isShortOfTime: boolean;
  /** From 0 to 100, by the engine, which counts only what can no longer be had. */
  drama: number;
}

const SHORT_OF_TIME_MS = 15_000;
const STAKES = { leader: 16, podium: 8, streakWin: 4, underdog: 12, replay: 10 };

function stateOf({ ending, paper, pace }: Unseen): Prospect['state'] {
  if (ending) return 'over';
  if (paper) return 'paper';
  if (pace?.call) return 'called';
  return pace?.hold ? 'held' : 'live';
}

function stakesAt({ format, party }: RoomView, { seats, pace }: Unseen): number {
  const players = party.standings.filter(({ guest }) => guest === seats.x || guest === seats.o);
  const isLastRound = format.kind === 'tournament' && format.round === format.total_rounds;
  function stakeOf({ rank, points, streak, wins, losses }: Standing): number {
    const place = points === 0 || rank > 3 ? 0 : rank === 1 ? STAKES.leader : STAKES.podium;
    const run = streak > 1 ? STAKES.streakWin * Math.min(streak, 4) : 0;
    const isUnderdog = losses > wins && players.some((other) => other.wins > other.losses);
    return place * (isLastRound ? 2 : 1) + run + (isUnderdog ? STAKES.underdog : 0);
  }
  return players.reduce((sum, it) => sum + stakeOf(it), pace?.replays ? STAKES.replay : 0);
}

export function prospectAt(
  room: RoomView,
  table: Unseen,
  { isPlayedHere, drama }: Pick<Prospect, 'isPlayedHere' | 'drama'>,
): Prospect {
  const { at, seats, picks, clock } = table;
  const players = room.guests.filter(({ id }) => id === seats.x || id === seats.o);
  return {
    game: at.game,
    guests: players.filter(({ kind }) => kind !== 'bot').map(({ id }) => id),
    state: stateOf(table),
    isPlayedHere,
    plies: at.ply,
    stakes: stakesAt(room, table),
    picks: picks.x.length + picks.o.length,
    isShortOfTime: clock !== null && Math.min(clock.left.x, clock.left.o) < SHORT_OF_TIME_MS,
    drama,
  };
}
