// The query of `#/turn`: a replay's, with the fields that docs/links.md lists for a series.

import { readLink } from '../../base/link';
import { fromQuery, toQuery } from '../../game/record/links';
import { NAME_LIMIT } from '../../game/record/played';
import { USUAL_RULES } from '../../game/rules/house-rules';
import { isCalledOff } from '../../game/table/describe';
import { type Look, looksWhen, sideOf } from '../../ui/Piece';
import { type Linked, playedIn, type Stage, UNTOUCHED } from './turn';

/** All that decides what is on the board, and for whom. */
const CHECKED = ['id', 'score', 'starter', 'rules', 'start', 'moves', 'end', 'draw', 'you'];
const ID = /^[a-z\d]{0,24}$/i;
const SCORE = /^(\d{1,6})-(\d{1,6})-(\d{1,6})$/;
const OWN = /^(received|unsent|sent)\.(\d)\.([01])\.(\d{1,15})$/;
const TRACKING = /^(utm_\w+|\w+clid)$/;

/** FNV-1a. It tells an accident, and is no defense against a cheat. */
function checkOf(query: URLSearchParams): string {
  const text = CHECKED.map((field) => query.get(field) ?? '').join('&');
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(36);
}

export function fittedName(name: string): string {
  return [...name.trim()].slice(0, NAME_LIMIT).join('').trim();
}

export function turnQuery(turn: Linked): string {
  const { id, game, names, score, stage } = turn;
  const looks = looksWhen(turn.starter);
  const isOwn = stage !== 'linked';
  const tally = `${score.gold}-${score.blue}-${score.draws}`;
  const rest = toQuery(playedIn(turn), {
    x: names[looks.x] || undefined,
    o: names[looks.o] || undefined,
    rules: game.rules === USUAL_RULES ? undefined : game.rules,
    score: tally === '0-0-0' ? undefined : tally,
    draw: turn.offer ?? undefined,
    you: isOwn || turn.ending ? (turn.you ?? undefined) : undefined,
    own: isOwn ? [stage, turn.drafted, Number(turn.isAnswered), turn.time].join('.') : undefined,
  });
  // Chat apps take these two for bold and italics.
  const fields = `id=${id}&${rest}`.replace(/\*/g, '%2A').replace(/_/g, '%5F');
  // The check comes first, so that no cut can take it away.
  return `check=${checkOf(new URLSearchParams(fields))}&${fields}`;
}

export function turnLink(turn: Linked): string {
  return `#/turn?${turnQuery(turn)}`;
}

function lookIn(query: URLSearchParams, field: string): Look | null {
  const look = query.get(field);
  return look === 'gold' || look === 'blue' ? look : null;
}

/** Gives `null` for a link that is cut or changed, and leaves rules and moves to the engine. */
export function readTurn(query: URLSearchParams): Linked | null {
  const played = fromQuery(query);
  const id = query.get('id') ?? '';
  const score = SCORE.exec(query.get('score') ?? '0-0-0');
  if (!played || !score || !ID.test(id)) return null;
  if (query.has('check') && query.get('check') !== checkOf(query)) return null;

  const { game, starter, ending } = played;
  const nameOf = (look: Look): string => fittedName(query.get(sideOf(look, starter)) ?? '');
  const link: Linked = {
    id,
    game,
    names: { gold: nameOf('gold'), blue: nameOf('blue') },
    starter,
    score: { gold: Number(score[1]), blue: Number(score[2]), draws: Number(score[3]) },
    // A game that was stopped with no result can go on.
    ending: ending && isCalledOff(ending) ? null : ending,
    offer: lookIn(query, 'draw'),
    you: lookIn(query, 'you'),
    stage: 'linked',
    ...UNTOUCHED,
  };
  const own = OWN.exec(query.get('own') ?? '');
  if (!own || !link.you || !id) return link;
  return {
    ...link,
    stage: own[1] as Stage,
    drafted: Math.min(Number(own[2]), game.moves.length),
    isAnswered: own[3] === '1',
    time: Number(own[4]),
  };
}

/** Whether a query says nothing of a game, not even the first letters of one. */
export function isBlank(query: URLSearchParams): boolean {
  return [...query.keys()].every((field) => TRACKING.test(field));
}

/** The game in a pasted message, as a link of this site, whichever site it was sent from. */
export function linkIn(text: string): string | null {
  const links = text.match(/(#|%23)(\/|%2F)(turn|replay)(\?|%3F)\S+/gi) ?? [];
  const queries = links.map((link) => readLink(link.replace(/^(#|%23)/, '')).query);
  const gamesIn = (query: URLSearchParams): number =>
    (query.get('score') ?? '').split('-').reduce((sum, tally) => sum + Number(tally), 0);
  // A reply may quote the messages before it, which have fewer games or else are shorter.
  const [latest] = queries.sort((a, b) => gamesIn(b) - gamesIn(a) || `${b}`.length - `${a}`.length);
  return latest ? `#/turn?${latest}` : null;
}
