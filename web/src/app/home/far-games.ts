import { DAY_MS } from '../../base/days';
import { piecesAfter } from '../../game/board/after-moves';
import { type LinkGame, linkGames } from '../../play/by-link/summary';
import { type KnownPair, pairs } from '../../room/visit/pairs';
import { looksWhen } from '../../ui/Piece';
import { t } from '../../words/core';
import { shortName } from '../../words/names';
import { type Card, scoreWords } from './card';

/** The card of a game by link or of a room for two. */
export interface FarGame extends Card {
  id: string;
  kind: 'link' | 'room';
  /** Empty until they have come. */
  opponent: string;
  /** When it last changed, in milliseconds since 1970. */
  time: number;
}

/** A game that has stood still for so long has been given up, and is left to the Far away screen. */
const DORMANT_MS = 30 * DAY_MS;

export function isAlive({ time }: FarGame): boolean {
  return Date.now() - time < DORMANT_MS;
}

/** Those that wait for this browser's player come first, and within each part the latest. */
export function farGames(): FarGame[] {
  const rooms = import.meta.env.HAS_SERVER ? pairs.get().rooms.map(ofRoom) : [];
  return [...linkGames().map(ofLink), ...rooms].sort(
    (one, other) => Number(one.isIdle) - Number(other.isIdle) || other.time - one.time,
  );
}

type State = NonNullable<LinkGame['waiting']> | 'answer' | 'wanted' | 'over' | 'theirs' | 'left';

function wordsFor(state: State, opponent: string): Pick<FarGame, 'title' | 'opponent' | 'isIdle'> {
  const key = state === 'move' ? 'home.yourMove' : (`far.${state}` as const);
  return {
    title: opponent ? t(key, { name: shortName(opponent) }) : t('home.invited'),
    opponent,
    isIdle: !opponent || ['rematch', 'theirs', 'left'].includes(state),
  };
}

function ofLink(link: LinkGame): FarGame {
  const { id, href, time, game, starter, character } = link;
  return {
    id,
    kind: 'link',
    href,
    time,
    character,
    ...wordsFor(link.waiting ?? 'theirs', link.opponent),
    detail: scoreWords(link),
    board: { pieces: piecesAfter(game), looks: looksWhen(starter), last: game.moves.slice(-1)[0] },
  };
}

function ofRoom({ status, time, isSeen }: KnownPair): FarGame {
  const { code, opponent, waiting, board } = status;
  let state: State = opponent?.left ? 'left' : (waiting ?? 'theirs');
  if (state === 'rematch' && status.rematch_wanted) state = 'wanted';
  else if (state === 'rematch' && !isSeen) state = 'over';
  return {
    id: code,
    kind: 'room',
    href: `#/room/${code}`,
    time,
    character: opponent?.character,
    ...wordsFor(state, opponent?.name ?? ''),
    detail: opponent ? scoreWords(status) : t('home.code', { code }),
    board: board ? { ...board, looks: looksWhen(board.gold === 'x' ? 'gold' : 'blue') } : undefined,
  };
}
