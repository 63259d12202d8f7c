import { readLink } from '../../base/link';
import { SIDES } from '../../game/board/geometry';
import { BOTS, type Bot } from '../../game/bots/levels';
import { gameIn } from '../../game/record/links';
import type { Played } from '../../game/record/played';
import { sideIn, wordIn } from '../../play/bots/link';
import { t } from '../../words/core';
import { embedWords } from '../../words/embed';
import { joined } from '../../words/joining';

/** What the page is asked to show. docs/embedding.md describes its link. */
export interface Wanted {
  query: URLSearchParams;
  played: Played;
  bot: Bot | undefined;
  /** The number of moves on which a replay stands at first. */
  at: number | undefined;
}

/** More of a field than this would only crowd out the advice. */
const QUOTED = 30;

/** Reads a fragment, without its `#`. For one that is damaged, it gives the words that say how. */
export function wantedBy(fragment: string): Wanted | string {
  // With no `=`, it may have been escaped once more. With nothing at all, there is still a game.
  const { query } = readLink(
    fragment.includes('=') ? `?${fragment}` : `&${fragment || 'bot=mild'}`,
  );
  const refuse = (name: string, choices: readonly string[]): string =>
    embedWords('badField', {
      field: `${name}=${query.get(name)}`.slice(0, QUOTED),
      choices: joined(choices, 'disjunction'),
    });

  const bot = BOTS.find((known) => known === wordIn(query, 'bot')?.replace('ó', 'o'));
  if (query.has('bot') && !bot) return refuse('bot', BOTS);
  if (query.get('side') && !sideIn(query)) return refuse('side', SIDES);
  const played = gameIn(query);
  if (!played) return t('trouble.badGame');
  if (!bot && !query.has('moves') && !query.has('start')) return embedWords('noGame');
  const at = wordIn(query, 'at');
  const last = played.game.moves.length;
  if (at && !(/^\d+$/.test(at) && Number(at) <= last)) return refuse('at', [`0–${last}`]);
  return { query, played, bot, at: at ? Number(at) : undefined };
}
