import type { Side, View } from '../../base/generated/rules';
import { SIDES } from '../../game/board/geometry';
import type { Played } from '../../game/record/played';
import { type Look, looksWhen } from '../../ui/Piece';

export function wordIn(query: URLSearchParams, name: string): string | undefined {
  return query.get(name)?.trim().toLowerCase();
}

export function sideIn(query: URLSearchParams): Side | undefined {
  return SIDES.find((known) => known === wordIn(query, 'side'));
}

export function isPartway({ game }: Played): boolean {
  return game.start !== undefined || game.moves.length > 0;
}

/** The person's side and piece in a link's game against a bot, whose board is `view`. */
export function seatIn(
  query: URLSearchParams,
  played: Played,
  view: View,
): { side: Side; look: Look } {
  const side = sideIn(query) ?? (isPartway(played) ? view.chooser : 'x');
  return { side, look: query.has('starter') ? looksWhen(played.starter)[side] : 'gold' };
}
