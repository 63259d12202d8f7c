import { useReply } from '../../base/engine/useReply';
import type { Ply } from '../../base/generated/rules';
import { endsOf } from '../../game/board/geometry';
import { movesOf } from '../../game/record/played';
import type { Mood } from '../../ui/Face';
import { says } from '../../words/sayings';
import { gameIn, type Match } from './match';
import type { Result } from './scores';

const MOODS = {
  hello: 'smile',
  blocks: 'sly',
  blocked: 'wow',
  won: 'joy',
  lost: 'sad',
  drew: 'smile',
} satisfies Record<string, Mood>;

type Occasion = keyof typeof MOODS;

const ENDINGS = { wins: 'lost', draws: 'drew', losses: 'won' } as const;
const VARIANTS = [1, 2, 3] as const;
/** A greeting lasts until so many moves have been made. */
const GREETING = 3;
/** From the empty board, no move before this one has a threat to block. */
const FIRST_BLOCK = 5;

export interface Reaction {
  mood: Mood;
  words?: string;
}

/** Whether the move of that index put its player's piece where the opponent would have won. */
function useIsBlock(current: Match, plies: Ply[], at: number): boolean {
  const ply = plies[at];
  const mayBe = ply && ply.side === ply.chooser && at >= (current.given ?? FIRST_BLOCK);
  const before = mayBe ? { ...gameIn(current), moves: movesOf(plies.slice(0, at)) } : null;
  const threats = useReply('threats', before)?.answer?.threats ?? [];
  return threats.some(({ move }) => ply && endsOf(move).to === endsOf(ply.move).to);
}

/**
 * The bot's face and words. They follow only from what has happened, and never from what is still
 * to be had: a block is remarked on alike whether or not it has left another threat standing.
 */
export function useReaction(current: Match, plies: Ply[], result: Result | null): Reaction {
  const { level, seed, side, given } = current;
  const last = plies.length - 1;
  const isBlock = [useIsBlock(current, plies, last), useIsBlock(current, plies, last - 1)];

  function reaction(occasion: Occasion, turn = 0): Reaction {
    const variant = VARIANTS[(seed + turn) % VARIANTS.length] ?? 1;
    return { mood: MOODS[occasion], words: says(`${level}.${occasion}.${variant}`) };
  }
  if (result) return reaction(ENDINGS[result], plies.length);
  if (isBlock.includes(true)) {
    const at = last - isBlock.indexOf(true);
    return reaction(plies[at]?.side === side ? 'blocked' : 'blocks', at);
  }
  return plies.length - (given ?? 0) < GREETING ? reaction('hello') : { mood: 'smile' };
}
