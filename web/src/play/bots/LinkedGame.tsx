import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { Move } from '../../base/generated/rules';
import { go } from '../../base/router';
import { BOTS } from '../../game/bots/levels';
import { gameIn } from '../../game/record/links';
import { movesOf } from '../../game/record/played';
import { DamagedGame } from '../../game/trouble/DamagedGame';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/core';
import { s } from '../../words/sparring';
import { isPartway, seatIn, sideIn, wordIn } from './link';
import { match } from './match';
import { nextGame } from './next-game';
import { playedIn } from './played';

export function isGameLink(query: URLSearchParams): boolean {
  return ['level', 'rules', 'start', 'moves', 'side'].some((name) => query.has(name));
}

/** Sets up the game in a link, which docs/links.md describes. A damaged link changes nothing. */
export function LinkedGame({ query }: { query: URLSearchParams }): VNode {
  const word = wordIn(query, 'level');
  const level = word ? BOTS.find((known) => known === word) : match.get().level;
  const played = gameIn(query);
  const isReadable = played && level && (sideIn(query) || !wordIn(query, 'side'));

  const linked = useReply('game', played?.game ?? null);
  // Asked beforehand, so that the saved game is not shown while the engine judges it.
  const before = useReply('game', playedIn(match.get()).game);
  const answer = isReadable && before && linked?.answer;
  useLayoutEffect(() => {
    if (!answer) return;
    const { start, moves } = played.game;
    go('#/bot', { replace: true });
    nextGame({
      level,
      ...seatIn(query, played, answer.view),
      rules: answer.view.rules,
      start: start ?? null,
      moves: movesOf(answer.plies),
      given: isPartway(played) ? moves.length : null,
    });
  }, [answer]);

  if (isReadable && !linked?.error) return <Waiting title={s('title')} />;
  function onKeep(kept: Move[]): void {
    const mended = new URLSearchParams(query);
    mended.set('moves', kept.join('.'));
    go(`#/bot?${mended}`, { replace: true });
  }
  return (
    <DamagedGame
      title={t('trouble.link')}
      error={linked?.error}
      moves={played?.game.moves}
      onKeep={onKeep}
    />
  );
}
