import type { VNode } from 'preact';
import { opponent } from '../../game/board/geometry';
import { Button } from '../../ui/Button';
import { b } from '../../words/bots';
import { t } from '../../words/core';
import { s } from '../../words/sparring';
import { idOf, type Match } from './match';
import { nextGame } from './next-game';
import type { Result } from './scores';
import { suggestedBot } from './suggestion';
import { useAnchors, useRatingStep } from './useRating';

/** The one obvious thing to do after a game. */
export function NextGameButton({ current, result }: { current: Match; result: Result }): VNode {
  const { level, side, look, start, moves, given } = current;
  // The new rating comes a moment later, and must not change the button under a finger.
  const { before } = useRatingStep(idOf(current));
  const next = suggestedBot(current, result, before?.value, useAnchors());

  function suggestion(): [string, Partial<Match>] {
    if (next !== level) {
      const words = s(next === 'padron' ? 'end.even' : 'end.next', { name: b(next) });
      return [words, { level: next, side: 'x' }];
    }
    if (given !== null && result !== 'wins' && (moves.length > given || current.called)) {
      return [s('end.retry'), { look, start, moves: moves.slice(0, given), given }];
    }
    return [
      side === 'x' ? t('end.again', { name: b(level) }) : s('end.youStart'),
      { side: opponent(side) },
    ];
  }
  const [words, change] = suggestion();

  return (
    <Button primary onClick={() => nextGame(change)}>
      <span class="one-line">{words}</span>
    </Button>
  );
}
