// From the engine's codes to cards and words.

import type { Award, Awards, Moment } from '../../base/generated/engine';
import type { RoomView, Seat } from '../../base/generated/party';
import { drawingOf } from '../../game/board/Drawings';
import { opponent } from '../../game/board/geometry';
import { t } from '../../words/finale';
import { displayName, guestIn, nameOf } from '../visit/guests';
import type { Card, Feat, Picture } from './cards';

/** In a finished game, the first team is player 0. A second team and a bot have the highest ids. */
const TEAM = 0;
const LAST_GUEST = 2 ** 31;

/** The seat of a finished game's player, unless the room has removed or forgotten them. */
export function seatOf(room: RoomView, player: number): Seat | null {
  if (player === TEAM) return 'team';
  if (player > LAST_GUEST) return room.party.score?.seats[1] ?? null;
  const guest = guestIn(room, player);
  return guest && guest.departure !== 'removed' ? guest.id : null;
}

export function playerName(room: RoomView, player: number): string {
  return nameOf(room, seatOf(room, player)) || t('awards.somebody');
}

export function featOf(room: RoomView, { kind, count, rival, team }: Award): Feat {
  const named = (player: number | null): string =>
    player === null ? '' : playerName(room, player);
  return { kind, count, rival: named(rival), team: named(team) };
}

export function describeFeat({ kind, count, rival, team }: Feat): string {
  const feat =
    kind === 'champion' && count > 1
      ? t('champion.shared', { count })
      : t(`${kind}.feat`, { count, name: rival });
  return team ? t('awards.team', { team, feat }) : feat;
}

function pictureOf(room: RoomView, { game, side, highlight, pieces, goal, play }: Moment): Picture {
  return {
    gold: pieces[game.gold],
    blue: pieces[opponent(game.gold)],
    highlight,
    shape: goal?.squares ?? [],
    form: goal && drawingOf(goal, 'good').form === 'outline' ? 'outline' : 'line',
    play,
    rival: playerName(room, game.players[opponent(side)].guest),
  };
}

export function cardOf(room: RoomView, { ended, guests }: Awards, award: Award): Card {
  const guest = guestIn(room, award.guest);
  return {
    name: guest ? displayName(guest) : '',
    character: guest?.character ?? 0,
    feat: featOf(room, award),
    picture: award.moment && pictureOf(room, award.moment),
    time: ended ?? Date.now(),
    guests,
  };
}

export interface CardWords {
  name: string;
  title: string;
  feat: string;
  caption: string;
  footer: string;
}

export function wordsOn({ name, feat, picture, time, guests }: Card): CardWords {
  const day = new Date(time).toLocaleDateString(document.documentElement.lang, {
    dateStyle: 'long',
  });
  return {
    name,
    title: t(feat.kind),
    feat: describeFeat(feat),
    caption: picture ? t(`moment.${picture.highlight}`, { name: picture.rival }) : '',
    footer: `${day} · ${t('card.guests', { count: guests })}`,
  };
}
