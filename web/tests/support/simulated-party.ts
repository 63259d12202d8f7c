import type { RoomView, Standing } from '../../src/base/generated/party';
import { direct, NO_DIRECTION, type Shot } from '../../src/room/big-screen/director/direct';
import { type Prospect, prospectAt } from '../../src/room/big-screen/director/prospect';
import type { LiveTable } from '../../src/room/connection/state';

export const TICK_MS = 500;
const [CALL_MS, REST_MS, KEPT_MS] = [4000, 6000, 20_000];

/** Numbers from 0 to 1 (mulberry32). */
export function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

interface Game {
  game: number;
  seats: { x: number; o: number };
  begins: number;
  /** When each move is made. The last ends the game. */
  moves: number[];
  picks: number[];
  drama: number;
  isCounted: boolean;
  isCleared: boolean;
}

export interface Moment {
  now: number;
  shot: Shot | null;
  prospects: Prospect[];
}

interface Evening {
  seed: number;
  guests: number;
  minutes: number;
  /** What stands on a board at each tick. */
  board?: () => object;
}

/** An evening of winner stays on, in which the earlier guest is the stronger, as it is directed. */
export function directEvening({ seed, guests, minutes, board }: Evening): Moment[] {
  const random = seeded(seed);
  const line = Array.from({ length: guests }, (_, at) => at + 1);
  const standings = line.map(
    (guest) => ({ guest, rank: 1, points: 0, wins: 0, losses: 0, streak: 0 }) as Standing,
  );
  const room = {
    guests: line.map((id) => ({ id, kind: 'phone' })),
    format: { kind: 'winner_stays' },
    party: { standings },
  } as RoomView;
  let games: Game[] = [];
  let number = 0;
  const endOf = ({ moves }: Game) => moves[moves.length - 1];

  function seat(now: number) {
    const [x, o] = line.splice(0, 2);
    let time = now + CALL_MS;
    const moves = Array.from({ length: 7 + Math.floor(random() ** 2 * 30) }, () => {
      time += random() < 0.01 ? 35_000 : 1000 + random() * 5000;
      return time;
    });
    const [picks, drama] = [line.filter(() => random() < 0.2), Math.floor(random() * 60)];
    const begins = now + CALL_MS;
    const fresh = { isCounted: false, isCleared: false };
    games.push({ game: ++number, seats: { x, o }, begins, moves, picks, drama, ...fresh });
  }

  function count(game: Game) {
    const { x, o } = game.seats;
    const order = x < o === random() < 0.85 ? [x, o] : [o, x];
    const [winner, loser] = order.map((guest) => standings[guest - 1]);
    Object.assign(winner, { points: winner.wins + 1, wins: winner.wins + 1 });
    winner.streak++;
    Object.assign(loser, { losses: loser.losses + 1, streak: 0 });
    for (const it of standings) it.rank = 1 + standings.filter((o) => o.wins > it.wins).length;
    game.isCounted = true;
  }

  function clear(game: Game, now: number) {
    for (const guest of Object.values(game.seats)) {
      if (standings[guest - 1].streak % 3 > 0) line.unshift(guest);
      else line.push(guest);
    }
    game.isCleared = true;
    seat(now);
  }

  function tableAt(game: Game, now: number) {
    const ply = game.moves.filter((time) => time <= now).length;
    const table = {
      at: { game: game.game, ply },
      seats: game.seats,
      ending: game.isCounted ? { outcome: { result: 'win' }, termination: 'goal' } : null,
      pace: { call: now < game.begins ? {} : null },
      clock: { left: { x: 60_000 - 1500 * ply, o: 60_000 } },
      picks: { x: game.picks, o: [] },
    };
    return Object.assign(table, board?.()) as unknown as LiveTable;
  }

  for (let table = 0; table < Math.max(1, Math.floor(guests / 3)); table++) seat(0);
  let direction = NO_DIRECTION;
  return Array.from({ length: (minutes * 60_000) / TICK_MS }, (_, tick) => {
    const now = tick * TICK_MS;
    for (const game of [...games]) {
      if (!game.isCounted && now >= endOf(game)) count(game);
      if (!game.isCleared && now >= endOf(game) + REST_MS) clear(game, now);
    }
    games = games.filter(
      (it) => now < endOf(it) + REST_MS + KEPT_MS || it.game === direction.shot?.game,
    );
    const prospects = games.map((game) =>
      prospectAt(room, tableAt(game, now), { isPlayedHere: false, drama: game.drama }),
    );
    direction = direct(direction, { prospects, isSpeaking: false }, now);
    return { now, shot: direction.shot, prospects };
  });
}
