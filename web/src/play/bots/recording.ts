// Where games against bots meet the person's history and rating.

import { ask } from '../../base/engine/ask';
import type { Opponent } from '../../base/generated/engine';
import { catchUpRating, recordGame } from '../../game/progress/recording';
import { standing } from '../../game/progress/standing';
import { keepGame } from '../../game/record/earlier';
import { judged } from '../../game/record/played';
import type { Ending } from '../../game/table/describe';
import { gameIn, idOf, type Match, match, whyUnrated } from './match';
import { playedIn } from './played';
import { resultFor } from './scores';

/** Padrón's strength in this game, or what it would be if it were set now. */
function strengthIn({ level, strength }: Match): Match['strength'] {
  return level === 'padron' ? (strength ?? standing.get().rating?.peer ?? 'newcomer') : null;
}

/** The same as the engine takes it. */
export function peerIn(current: Match): { strength?: number } {
  const strength = strengthIn(current);
  return typeof strength === 'number' ? { strength } : {};
}

/** Sets Padrón's strength once every earlier game is in the rating, unless another tab has. */
export async function setStrength(): Promise<void> {
  const id = idOf(match.get());
  await catchUpRating();
  match.refresh();
  const current = match.get();
  const strength = strengthIn(current);
  if (idOf(current) === id && strength !== current.strength) match.update({ strength });
}

/**
 * Records a game that has ended or is being left. One that a link began partway is the study of a
 * position, which may be tried many times, and would skew accuracy and blind spots.
 */
export function record(current: Match, ending: Ending | null): void {
  const { level, side, given, isReplayed } = current;
  if (given !== null || isReplayed) return;
  const opponent: Opponent =
    level === 'padron' ? { kind: 'peer', ...peerIn(current) } : { kind: 'bot', level };
  const played = { ...playedIn(current), ending };
  recordGame({ id: idOf(current), played, side, opponent, counts: !whyUnrated(current) });
}

/** Records the current game if it has ended, and has not been recorded. */
export async function recordIfOver(): Promise<void> {
  const current = match.get();
  if (current.result || current.moves.length === 0) return;
  const view = (await ask('game', gameIn(current)))?.answer?.view;
  match.refresh();
  if (match.get() !== current) return recordIfOver();
  const ending = view && judged(playedIn(current), view).ending;
  if (!ending) return;
  const strength = strengthIn(current);
  record(current, ending);
  keepGame({ ...playedIn(current), ending }, { id: idOf(current) });
  match.update({ result: resultFor(current.side, ending.outcome), strength });
}
