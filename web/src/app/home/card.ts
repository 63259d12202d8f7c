import type { Scene } from '../../game/board/Diagram';
import type { Bot } from '../../game/bots/levels';
import { t } from '../../words/core';

/** Something to go back to. Its picture is a board, or else its company. */
export interface Card {
  /** What it is known by, if its link changes as it is played. */
  id?: string;
  href: string;
  title: string;
  detail: string;
  /** Whether it asks nothing of this browser's player just now. */
  isIdle?: boolean;
  board?: Scene;
  /** The characters of the other guests. */
  company?: number[];
  /** The opponent's face is one of these two. */
  bot?: Bot;
  character?: number;
}

export function idOf({ id, href }: Card): string {
  return id ?? href;
}

export function scoreWords({ wins, losses }: { wins: number; losses: number }): string {
  if (wins + losses === 0) return t('home.noScore');
  const standing = wins === losses ? 'level' : wins > losses ? 'lead' : 'trail';
  return t(`home.${standing}`, { wins, losses });
}
