import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../../base/engine/ask';
import { useReply } from '../../base/engine/useReply';
import type { Commentary, CommentarySpec } from '../../base/generated/engine';
import type { GameId } from '../../base/generated/party';
import type { LiveTable } from '../connection/state';

/** Of a game on paper only the result is known, which may still be an upset. */
function questionAbout({ view, plies, ending, form }: LiveTable): CommentarySpec {
  const game = { rules: view.rules, moves: plies.map(({ move }) => move) };
  return { game, ending: ending ?? undefined, form };
}

/** The engine's commentary on a game exactly as it stands, or `undefined` until that has come. */
export function useCommentary(table: LiveTable | null | undefined): Commentary | undefined {
  return useReply('commentary', table ? questionAbout(table) : null)?.answer;
}

/**
 * The drama of each table's game, from 0 to 100. A game keeps its last figure until the next one
 * comes, and has at most one question under way, so that a slow engine gets no queue.
 */
export function useDrama(tables: LiveTable[]): ReadonlyMap<GameId, number> {
  const [drama, setDrama] = useState(new Map<GameId, number>());
  const asked = useRef(new Map<GameId, { text: string; isAnswered: boolean }>()).current;
  const [leaving] = useState(() => new AbortController());
  useLayoutEffect(() => () => leaving.abort(), []);
  useLayoutEffect(() => {
    for (const game of asked.keys())
      if (!tables.some(({ at }) => at.game === game)) asked.delete(game);
    for (const table of tables) {
      const question = questionAbout(table);
      const asking = { text: JSON.stringify(question), isAnswered: false };
      const last = asked.get(table.at.game);
      if (last && (!last.isAnswered || last.text === asking.text)) continue;
      asked.set(table.at.game, asking);
      ask('commentary', question, leaving.signal).then((reply) => {
        if (!reply) return;
        asking.isAnswered = true;
        setDrama((known) => {
          const kept = [...known].filter(([game]) => asked.has(game));
          return new Map(kept).set(table.at.game, reply.answer?.drama ?? 0);
        });
      });
    }
  });
  return drama;
}
