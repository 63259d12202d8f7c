import { useLayoutEffect } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { Anchor, Rating } from '../../base/generated/engine';
import { useSignal } from '../../base/signal';
import { ownGames } from '../../game/progress/history';
import { lastRating } from '../../game/progress/ledger';
import { standing } from '../../game/progress/standing';
import { hasBegun, idOf, type Match, noteAid } from './match';
import { recordIfOver, setStrength } from './recording';

/** Keeps the rating in step with the game on the screen. */
export function useRatingKept(current: Match, isOver: boolean, isHelped: boolean): void {
  const id = idOf(current);
  const needsStrength = current.level === 'padron' && current.strength === null;
  const needsRecord = isOver && !current.result;
  // Until the person has moved, no warning can have shown.
  const needsNote = isHelped && hasBegun(current) && !current.aid;
  useLayoutEffect(() => {
    if (needsStrength) setStrength();
  }, [id, needsStrength]);
  useLayoutEffect(() => {
    if (needsNote) noteAid('help');
  }, [id, needsNote]);
  useLayoutEffect(() => {
    if (needsRecord) recordIfOver();
  }, [id, needsRecord]);
}

/** The bots' ratings, or none until they are known. */
export function useAnchors(): Anchor[] {
  const { anchors } = useSignal(standing);
  return useReply('rate', { results: [] })?.answer?.anchors ?? anchors;
}

export interface RatingStep {
  before: Rating | null;
  /** Once the game has been rated. */
  after: Rating | undefined;
}

export function useRatingStep(id: string | null): RatingStep {
  const { games, dropped } = useSignal(ownGames);
  const at = games.findIndex((game) => game.id === id);
  const entries = at < 0 ? games : games.slice(0, at);
  return { before: lastRating({ entries, dropped }), after: games[at]?.rating };
}
