import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { Move } from '../../base/generated/rules';
import { go } from '../../base/router';
import { useSignal } from '../../base/signal';
import { SIDES } from '../../game/board/geometry';
import { gameFromQuery, movesOf } from '../../game/record/played';
import { DamagedGame } from '../../game/trouble/DamagedGame';
import { Waiting } from '../../ui/Waiting';
import { b } from '../../words/bots';
import { t } from '../../words/core';
import { LEVELS } from './levels';
import { endingIn, gameIn, match, nextGame } from './match';

export function isGameLink(query: URLSearchParams): boolean {
  return ['level', 'rules', 'start', 'moves', 'side'].some((name) => query.has(name));
}

/** Sets up the game in a link, which docs/links.md describes. A damaged link changes nothing. */
export function LinkedGame({ query }: { query: URLSearchParams }): VNode {
  const saved = useSignal(match);
  const word = (name: string): string | undefined => query.get(name)?.trim().toLowerCase();
  const level = word('level') ? LEVELS.find((known) => known === word('level')) : saved.level;
  const side = SIDES.find((known) => known === word('side'));
  const game = gameFromQuery(query);
  const { start, moves } = game;
  const isReadable = level && (side || !word('side'));

  const linked = useReply('game', game);
  // The saved game may have ended, and then it still counts.
  const before = useReply('game', gameIn(saved));
  const answer = isReadable && before && linked?.answer;
  useLayoutEffect(() => {
    if (!answer) return;
    const isPartway = start !== undefined || moves.length > 0;
    go('#/bot', { replace: true });
    nextGame(endingIn(saved, before.answer?.view), {
      level,
      side: side ?? (isPartway ? answer.view.chooser : 'x'),
      rules: answer.view.rules,
      start: start ?? null,
      moves: movesOf(answer.plies),
      given: isPartway ? moves.length : null,
    });
  }, [answer]);

  if (isReadable && !linked?.error) return <Waiting title={b('title')} />;
  function onKeep(kept: Move[]): void {
    const mended = new URLSearchParams(query);
    mended.set('moves', kept.join('.'));
    go(`#/bot?${mended}`, { replace: true });
  }
  return (
    <DamagedGame title={t('trouble.link')} error={linked?.error} moves={moves} onKeep={onKeep} />
  );
}
