import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../../base/engine/ask';
import { useReply } from '../../base/engine/useReply';
import type { Commentary, CommentarySpec } from '../../base/generated/engine';
import type { FinishedGame, GameId } from '../../base/generated/party';
import type { LiveTable } from '../connection/state';

/** A game to comment on: at its table, or from the room's history. */
export type Commented = LiveTable | FinishedGame;

/** Of a game on paper only the result is known, which may still be an upset. */
function questionAbout(it: Commented): CommentarySpec {
  if ('moves' in it) return { game: { rules: it.rules, moves: it.moves }, ending: it.ending };
  const game = { rules: it.view.rules, moves: it.plies.map(({ move }) => move) };
  return { game, ending: it.ending ?? undefined, form: it.form };
}

/** The engine's commentary on a game exactly as it stands, or `undefined` until that has come. */
export function useCommentary(game: Commented | null | undefined): Commentary | undefined {
  return useReply('commentary', game ? questionAbout(game) : null)?.answer;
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
