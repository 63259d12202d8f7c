import type { GuestId, GuestView, RoomView, TableView } from '../../base/generated/party';
import type { BySide, Side } from '../../base/generated/rules';
import { SIDES } from '../../game/board/geometry';
import { type Look, looksWhen } from '../../ui/Piece';
import { b } from '../../words/bots';
import { shortName } from '../../words/names';
import { t } from '../../words/party';

/** A name with the number that tells namesakes apart: `Ana`, `Ana (2)`. */
export function displayName({ name, number }: GuestView): string {
  return number > 1 ? `${name} (${number})` : name;
}

/** A guest. When the room plays a bot, each of those two counts as one too. */
export function guestIn({ guests, format }: RoomView, id: GuestId | null): GuestView | undefined {
  if (format.kind !== 'crowd' || (id !== format.crowd && id !== format.bot)) {
    return guests.find((guest) => guest.id === id);
  }
  const bot = id === format.bot ? format.level : null;
  return {
    id,
    name: bot ? b(bot) : t('vote.room'),
    number: 1,
    kind: bot ? 'bot' : 'phone',
    bot,
    present: true,
    away: false,
    host: false,
    watching: false,
    departure: null,
  };
}

export function nameOf(room: RoomView, id: GuestId | null): string {
  const guest = guestIn(room, id);
  return guest ? displayName(guest) : '';
}

export function shortNameOf(room: RoomView, id: GuestId | null): string {
  return shortName(nameOf(room, id));
}

/** Those who have neither left nor been removed. */
export function currentGuests(room: RoomView): GuestView[] {
  return room.guests.filter(({ departure }) => !departure);
}

export function namesAt(room: RoomView, { players }: TableView): BySide<string> {
  return { x: nameOf(room, players.x), o: nameOf(room, players.o) };
}

export function looksAt({ gold }: TableView): BySide<Look> {
  return looksWhen(gold === 'x' ? 'gold' : 'blue');
}

/** The side that a guest plays at a table, if they sit there. */
export function sideAt({ players }: TableView, guest: GuestId | null): Side | undefined {
  return SIDES.find((side) => players[side] === guest);
}

/** The table where a guest has a game in progress. */
export function ownTable<T extends TableView>(tables: T[], guest: GuestId | null): T | undefined {
  return tables.find((table) => !table.ending && sideAt(table, guest));
}

/** The table with a guest's latest game, whether or not it is over. */
export function lastTable<T extends TableView>(tables: T[], guest: GuestId | null): T | undefined {
  return tables.filter((table) => sideAt(table, guest)).sort((a, b) => b.at.game - a.at.game)[0];
}
