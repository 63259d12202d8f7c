import type { GuestId, GuestView, Outline, RoomView, Seat } from '../../base/generated/party';
import type { BySide, Side } from '../../base/generated/rules';
import { SIDES } from '../../game/board/geometry';
import { characterAt } from '../../ui/faces/characters';
import type { Mascot } from '../../ui/faces/mascots';
import { type Look, looksWhen } from '../../ui/Piece';
import { b } from '../../words/bots';
import { t as snacks } from '../../words/characters';
import { shortName } from '../../words/names';
import { t } from '../../words/party';
import { t as words } from '../../words/room';
import { t as teams } from '../../words/teams';
import type { LiveTable } from '../connection/state';

/** What a table and its outline both have. */
export type Seated = Omit<Outline, 'game'>;

/** The seat of guests who vote on its moves. */
export type Team = Extract<Seat, string>;

/** A name with the number that tells namesakes apart: `Ana`, `Ana (2)`. */
export function displayName({ name, number }: Pick<GuestView, 'name' | 'number'>): string {
  return number > 1 ? `${name} (${number})` : name;
}

/** The guest in a seat, unless a team or the format's own bot sits there. */
export function guestIn({ guests }: RoomView, seat: Seat | null): GuestView | undefined {
  return guests.find(({ id }) => id === seat);
}

export function isTeam(seat: Seat | null): seat is Team {
  return typeof seat === 'string';
}

/** Whether there is only one team, against a bot or a champion. */
function isWholeRoom({ format }: RoomView): boolean {
  return format.kind !== 'teams' || format.champion !== null;
}

/** The guests of a team, unless it is the room against a bot, which has no list. */
export function membersOf({ format }: RoomView, team: Team): GuestId[] {
  return format.kind === 'teams' ? format[team] : [];
}

export function teamOf(room: RoomView, guest: GuestId | null): Team | undefined {
  return (['team', 'rivals'] as const).find((team) =>
    membersOf(room, team).some((id) => id === guest),
  );
}

export function nameOf(room: RoomView, seat: Seat | null): string {
  if (isTeam(seat)) return isWholeRoom(room) ? t('vote.room') : teams(seat);
  if (seat && typeof seat === 'object') return b(seat.bot);
  const guest = guestIn(room, seat);
  if (!guest) return '';
  if (guest.id === room.pair?.vacant) return words('guest.friend');
  // The server's made-up names are English.
  if (room.pair?.strangers) return snacks(`snack.${characterAt(guest.character).snack}`);
  return displayName(guest);
}

/** What `Face` draws for a seat. */
export function characterOf(room: RoomView, seat: Seat | null): number | Mascot {
  if (seat && typeof seat === 'object') return seat.bot;
  if (isTeam(seat) && !isWholeRoom(room)) return seat === 'team' ? 'salsa' : 'guac';
  return guestIn(room, seat)?.character ?? 'room';
}

export function shortNameOf(room: RoomView, seat: Seat | null): string {
  return shortName(nameOf(room, seat), room.guests.map(displayName));
}

/** Whether a seat's guest is not connected. */
export function isAbsent(room: RoomView, seat: Seat): boolean {
  return guestIn(room, seat)?.present === false;
}

/** Those who have neither left nor been removed. */
export function currentGuests(room: RoomView): GuestView[] {
  return room.guests.filter(({ departure }) => !departure);
}

export function namesAt(room: RoomView, { seats }: Seated): BySide<string> {
  return { x: nameOf(room, seats.x), o: nameOf(room, seats.o) };
}

export function looksAt({ gold }: Seated): BySide<Look> {
  return looksWhen(gold === 'x' ? 'gold' : 'blue');
}

/** The side that a guest or a team plays at a table, if they sit there. */
export function sideAt({ seats }: Seated, player: GuestId | Team | null): Side | undefined {
  return SIDES.find((side) => seats[side] === player);
}

/** The table where a guest has a game in progress. */
export function ownTable<T extends Seated>(tables: T[], guest: GuestId | null): T | undefined {
  return tables.find((table) => !table.ending && sideAt(table, guest));
}

/** The table with a guest's latest game, whether or not it is over. */
export function lastTable(tables: LiveTable[], guest: GuestId | null): LiveTable | undefined {
  return tables.filter((table) => sideAt(table, guest)).sort((a, b) => b.at.game - a.at.game)[0];
}
