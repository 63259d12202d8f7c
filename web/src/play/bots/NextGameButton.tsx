import type { VNode } from 'preact';
import { opponent } from '../../game/board/geometry';
import type { Ending } from '../../game/table/describe';
import { Button } from '../../ui/Button';
import { b } from '../../words/bots';
import { t } from '../../words/core';
import { hotterThan } from './levels';
import { type Match, nextGame, resultFor } from './match';

/** The one obvious thing to do after a game. */
export function NextGameButton({ current, ending }: { current: Match; ending: Ending }): VNode {
  const { level, side, look, start, moves, given } = current;
  const hasWon = resultFor(side, ending) === 'wins';
  const hotter = hasWon && given === null ? hotterThan(level) : undefined;

  function suggestion(): [string, Partial<Match>] {
    if (hotter) return [b('end.next', { name: b(hotter) }), { level: hotter, side: 'x' }];
    if (given !== null && !hasWon && (moves.length > given || current.called)) {
      return [b('end.retry'), { look, start, moves: moves.slice(0, given), given }];
    }
    return [
      side === 'x' ? t('end.again', { name: b(level) }) : b('end.youStart'),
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
