// Compares a link that has come with what this device remembers of its series.

import type { Move, Ply } from '../../base/generated/rules';
import { otherLook } from '../../ui/Piece';
import {
  gamesBefore,
  rematchOf,
  scoreAfter,
  settledEnding,
  settledMoves,
  type Turn,
  yourSide,
} from './turn';

/**
 * `crossed` asks for a rematch that this player has just begun. `ahead` has something of theirs
 * that was not done here. The last four name what the link has rewritten.
 */
export type Doubt = 'own' | 'old' | 'crossed' | 'ahead' | 'moves' | 'result' | 'score' | 'rules';

const TALLIES = ['gold', 'blue', 'draws'] as const;

function startsWith(moves: Move[], start: Move[]): boolean {
  return start.every((move, at) => move === moves[at]);
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Whether the link's ending is one that the other player could bring about alone. */
function isTheirsToCall(link: Turn, known: Turn): boolean {
  if (!link.ending) return true;
  const { outcome, termination } = link.ending;
  if (termination === 'goal' || termination === 'limit') return true;
  return outcome.result === 'win' ? outcome.winner === yourSide(link) : known.offer === known.you;
}

function doubtInGame(link: Turn, known: Turn, plies: Ply[]): Doubt | null {
  const setUp = ({ game, starter }: Turn): unknown => [game.rules, game.start, starter];
  if (TALLIES.some((tally) => link.score[tally] !== known.score[tally])) return 'score';
  if (!isSame(setUp(link), setUp(known))) return 'rules';

  const [moves, settled, ending] = [link.game.moves, settledMoves(known), settledEnding(known)];
  const isAnswered = moves.length < settled.length || ending !== null;
  if (!link.ending && isAnswered && startsWith(settled, moves)) {
    const isJustBegun = known.stage === 'sent' && settled.length === known.drafted;
    return isJustBegun && gamesBefore(known) > 0 ? 'crossed' : 'old';
  }
  if (!startsWith(moves, settled)) return 'moves';
  // A move that seems unsent may have gone all the same: not every share sheet says so.
  const made = startsWith(moves, known.game.moves) ? known.game.moves : settled;
  if (moves.length === made.length && known.ending && isSame(link.ending, known.ending))
    return null;
  if (ending) return 'result';
  const hasYours = plies.slice(made.length).some(({ chooser }) => chooser === yourSide(link));
  return hasYours || !isTheirsToCall(link, known) ? 'ahead' : null;
}

/** `plies` are the link's. */
export function doubtAbout(link: Turn, known: Turn, plies: Ply[]): Doubt | null {
  if (link.you !== known.you) return 'own';
  const later = gamesBefore(link) - gamesBefore(known);
  if (later < 0) return 'old';
  if (later === 0) return doubtInGame(link, known, plies);
  if (later === 1 && known.ending) return doubtInGame(link, rematchOf(known), plies);
  const least = scoreAfter({ ...known, ending: settledEnding(known) });
  if (TALLIES.some((tally) => link.score[tally] < least[tally])) return 'score';
  return link.game.rules === known.game.rules ? 'ahead' : 'rules';
}

/** The link, with what it need not say: names, and a move that was being thought over. */
export function merged(link: Turn, known: Turn): Turn {
  const [you, they] = [link.you, otherLook(link.you)];
  const names = { ...link.names };
  names[you] = known.names[you] || names[you];
  names[they] ||= known.names[they];
  const isSameGame = you === known.you && gamesBefore(link) === gamesBefore(known);
  const isAgain =
    isSameGame &&
    isSame(
      [link.game, link.starter],
      [{ ...known.game, moves: settledMoves(known) }, known.starter],
    ) &&
    isSame([link.score, link.ending], [known.score, settledEnding(known)]);
  if (!isAgain) return { ...link, names };
  return { ...known, names, offer: link.offer ?? known.offer, isAnswered: true };
}

/** Where the series stands, given a link that this player sent, perhaps from another device. */
export function afterOwnLink(link: Turn, known: Turn): Turn {
  const later = gamesBefore(link) - gamesBefore(known);
  const [moves, settled] = [link.game.moves, settledMoves(known)];
  const hasMore = moves.length > settled.length || link.ending !== null;
  const isFurther = !settledEnding(known) && startsWith(moves, settled) && hasMore;
  if (later < 0 || (later === 0 && !isFurther)) return known;
  const drafted = isSame(moves, known.game.moves) ? known.drafted : 0;
  return { ...link, you: known.you, stage: 'sent', drafted, isAnswered: known.isAnswered };
}
