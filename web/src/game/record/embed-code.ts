import { t } from '../../words/core';
import { t as sharing } from '../../words/sharing';
import { shortNames } from '../table/seats';
import { againstBot, toQuery } from './links';
import { cutTo, type Played, unplayed } from './played';

/** A replay, a game against a bot from the position shown, or one from the empty board. */
export type EmbedKind = 'replay' | 'playOn' | 'fresh';

export interface Embedding {
  played: Played;
  /** How many moves are on the board, if not all. */
  at?: number;
}

const ENTITIES: Record<string, string> = { '&': 'amp', '"': 'quot', '<': 'lt', '>': 'gt' };

function escaped(text: string): string {
  return text.replace(/[&"<>]/g, (sign) => `&${ENTITIES[sign]};`);
}

/** What a game can be embedded as, the likeliest first. */
export function kindsOf({ played: { game, ending }, at }: Embedding): [EmbedKind, ...EmbedKind[]] {
  if (game.moves.length === 0 && game.start === undefined) return ['fresh'];
  return ending && at === undefined ? ['replay', 'fresh'] : ['replay', 'playOn', 'fresh'];
}

function queryOf({ played, at }: Embedding, kind: EmbedKind, bot: string): string {
  const { rules, moves } = played.game;
  if (kind === 'replay') return toQuery(played, { at: at?.toString() });
  if (kind === 'playOn') return againstBot(cutTo(played, moves.slice(0, at)), { bot });
  return toQuery(unplayed({ rules, moves: [] }), { moves: undefined, bot });
}

/** The HTML for another site's page. docs/embedding.md describes its link. */
export function embedCode(embedding: Embedding, kind: EmbedKind, bot: string): string {
  const { href } = new URL(`embed.html#${queryOf(embedding, kind, bot)}`, location.href);
  const players = sharing('picture.players', shortNames(embedding.played.names));
  const title = kind === 'replay' ? t('app.title', { screen: players }) : t('app.name');
  return (
    `<iframe src="${escaped(href)}" title="${escaped(title)}" width="400" height="640" ` +
    'loading="lazy" style="max-width:100%;border:0;border-radius:16px"></iframe>'
  );
}
