import type { GameId } from '../../../base/generated/party';
import { appealOf, type Kind, kindOf, outranks } from './appeal';
import { type Memory, type Noticed, remember } from './memory';
import type { Prospect } from './prospect';

/** No game in progress is left sooner. */
export const STAY_MS = 20_000;
/** A game that moves is followed to its end, unless it has been on for this long. */
export const PATIENCE_MS = 90_000;
/** A call or a paper board is up for at least this long, so that the screen never flickers. */
export const GLANCE_MS = 3000;
export const RESULT_MS = 6500;
export const REPLAY_MS = 10_000;
const MENTION_MS = 10_000;
/** While others play, so much live play comes between a replay and the next. */
const BETWEEN_REPLAYS_MS = 40_000;
/** A shorter game has no story. */
const FEWEST_PLIES = 6;

/** `before` is a call or a paper board, and `after` a finished game with nothing to follow it. */
export type Act = 'before' | 'live' | 'result' | 'replay' | 'after';

export interface Shot {
  game: GameId;
  act: Act;
  /** When this act began. */
  since: number;
}

export interface Direction {
  shot: Shot | null;
  memory: Memory | null;
  /** When a replay was last on the screen. */
  replayed: number;
}

export interface Cues {
  prospects: Prospect[];
  /** A remark is being made on the game that is shown. */
  isSpeaking: boolean;
}

export const NO_DIRECTION: Direction = { shot: null, memory: null, replayed: -Infinity };

function actFor({ state }: Noticed): Act {
  if (state === 'called' || state === 'paper') return 'before';
  return state === 'live' || state === 'held' ? 'live' : 'after';
}

/** The act that a game on the screen has come to. */
function nextAct({ act, since }: Shot, game: Noticed, mayReplay: boolean, now: number): Act {
  if (game.state !== 'over') return actFor(game);
  if (act === 'before' || act === 'live') return 'result';
  if (act === 'result') {
    if (now - since < RESULT_MS) return act;
    return mayReplay && game.plies >= FEWEST_PLIES ? 'replay' : 'after';
  }
  return act === 'replay' && now - since < REPLAY_MS ? act : 'after';
}

/** Whether a shot of one kind gives way to the best of the other games, which has more appeal or not. */
function givesWay(shot: Shot, own: Kind, best: Kind, isBetter: boolean, now: number): boolean {
  const shown = now - shot.since;
  switch (shot.act) {
    case 'result':
    case 'replay':
      return false;
    case 'after':
      return best !== 'past';
    case 'before':
      if (outranks(best, own)) return shown >= GLANCE_MS;
      return own === 'paper' && best === 'paper' && shown >= STAY_MS;
    case 'live':
      if (own === 'stalled' || best === 'here') return outranks(best, own) && shown >= STAY_MS;
      return own === 'playing' && best === 'playing' && isBetter && shown >= PATIENCE_MS;
  }
}

/** Chooses the one game to show, and what of it. `now` stands still during a pause. */
export function direct(before: Direction, { prospects, isSpeaking }: Cues, now: number): Direction {
  const memory = remember(before.memory, prospects, before.shot?.game, now);
  const replayed = before.shot?.act === 'replay' ? now : before.replayed;
  const hasTime = now - replayed >= BETWEEN_REPLAYS_MS;
  // One result straight after another would keep live play off a busy screen for good.
  const mayBreakNews = hasTime && before.shot?.act !== 'result';
  const kind = (game: Noticed): Kind => kindOf(game, memory, now, mayBreakNews);
  const appeal = (game: Noticed): number => appealOf(game, memory, now);

  const current = memory.games.find(({ game }) => game === before.shot?.game);
  const others = memory.games.filter((game) => game !== current);
  let best: Noticed | undefined;
  for (const game of others) {
    const isAlike = best && kind(game) === kind(best);
    if (!best || (isAlike ? appeal(game) > appeal(best) : outranks(kind(game), kind(best)))) {
      best = game;
    }
  }

  function cutTo(game: Noticed | undefined): Direction {
    if (!game) return { shot: null, memory, replayed };
    const act = kind(game) === 'news' ? 'result' : actFor(game);
    return { shot: { game: game.game, act, since: now }, memory, replayed };
  }

  if (!before.shot || !current) return cutTo(best);
  const mayReplay = hasTime || others.every((game) => kind(game) !== 'playing');
  const act = nextAct(before.shot, current, mayReplay, now);
  const shot = act === before.shot.act ? before.shot : { game: current.game, act, since: now };
  if (!best) return { shot, memory, replayed };

  // Players at the screen cannot move without it, but their call can wait.
  const isNeeded = kind(best) === 'here' && best.state === 'live';
  const isBetter = appeal(best) > appeal(current);
  const isTime = givesWay(shot, kind(current), kind(best), isBetter, now);
  const isCut =
    kind(current) !== 'here' && (isNeeded || (isTime && !(isSpeaking && act === 'live')));
  return isCut ? cutTo(best) : { shot, memory, replayed };
}

/** The game that has last ended out of sight, for as long as that is worth a mention. */
export function latestUnshown({ shot, memory }: Direction, now: number): GameId | undefined {
  const [latest] = (memory?.games ?? [])
    .filter(({ game, state, isOldNews }) => state === 'over' && !isOldNews && game !== shot?.game)
    .sort((a, b) => b.changed - a.changed);
  return latest && now - latest.changed < MENTION_MS ? latest.game : undefined;
}
