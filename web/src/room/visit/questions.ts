// What to ask before each command that destroys something, or `null` while nothing is at stake.

import type { GuestView } from '../../base/generated/party';
import type { Question } from '../../ui/question';
import { sentences } from '../../words/joining';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import type { RoomState } from '../connection/state';
import { displayName, ownTable } from './guests';

// A guest follows their own table. Of the others, a host's outlines say which are still calling.

function callsOff({ outlines, tables }: RoomState): string | false {
  const isAnyOn = outlines.some(({ id, ending, paper, ready }) => {
    const table = tables.find((it) => it.id === id);
    return !ending && (table ? table.at.ply > 0 : !ready && !paper);
  });
  return isAnyOn && party('ask.callsOff');
}

/** Whether a guest who went now would lose a game. A series' game counts from its first move. */
function isPlaying({ outlines, tables }: RoomState, { id }: GuestView): boolean {
  const [outline, table] = [ownTable(outlines, id), ownTable(tables, id)];
  if (table) return table.at.ply > 0 || table.pace?.call === null;
  return outline !== undefined && !outline.ready;
}

function missesCall({ room, outlines, tables }: RoomState, { id }: GuestView): string | false {
  const isCalled = Boolean(ownTable(tables, id)?.pace?.call ?? ownTable(outlines, id)?.ready);
  return room.format.kind === 'tournament' && isCalled && party('ask.missesCall');
}

/** What it costs a guest to stay out of a tournament's rounds, if any are left for them. */
function missedRounds(state: RoomState, guest: GuestView): string | false {
  const [{ format }, { id, now }] = [state.room, guest];
  if (format.kind !== 'tournament' || !now) return false;
  const isEntered = format.rounds.flat().some(({ guests }) => guests.includes(id));
  const isThrough = now.kind === 'done' || format.out.includes(id);
  const called = missesCall(state, guest);
  return isEntered && !isThrough && sentences(called, party(`ask.misses.${format.system}`));
}

export function beforeStarting(state: RoomState): Question | null {
  const hasResults = state.room.guests.some(({ has_results }) => has_results);
  const text = sentences(callsOff(state), hasResults && party('ask.startsAfresh'));
  return text ? { title: party('ask.start'), text, action: party('host.another') } : null;
}

export function beforeEnding(state: RoomState): Question {
  return {
    title: party('ask.end'),
    text: sentences(callsOff(state), party('ask.endIsFinal')),
    action: party('host.end'),
    refusal: party('host.carryOn'),
  };
}

export function beforeSittingOut(state: RoomState, guest: GuestView): Question | null {
  const text = missedRounds(state, guest);
  if (!text) return null;
  const isOwn = guest.id === state.you.guest;
  const title = isOwn ? t('me.watchQuestion') : t('guest.watchQuestion', named(guest));
  return { title, text, action: t('guest.sitOut') };
}

export function beforeLeaving(state: RoomState, me: GuestView): Question {
  const mayReturn = !state.room.locked || state.you.role === 'host';
  return {
    title: t('me.leaveQuestion'),
    text: sentences(
      isPlaying(state, me) && t('me.leaveForfeit'),
      missedRounds(state, me),
      t(mayReturn ? 'me.leaveHelp' : 'me.leaveLocked'),
    ),
    action: t('me.leave'),
    refusal: t('me.stay'),
  };
}

export function beforeRemoving(state: RoomState, guest: GuestView): Question | null {
  const text = sentences(
    isPlaying(state, guest) && t('guest.removeForfeit'),
    missesCall(state, guest),
    (guest.has_results || missedRounds(state, guest)) && t('guest.removePlace'),
    guest.kind === 'phone' && t('guest.removeHelp'),
  );
  const title = t('guest.removeQuestion', named(guest));
  return text ? { title, text, action: t('guest.remove') } : null;
}

export function beforeGivingSeat(seat: GuestView, to: GuestView): Question {
  const names = { ...named(seat), newcomer: displayName(to) };
  return { title: t('claim.title'), text: t('guest.giveHelp', names), action: t('claim.grant') };
}

/** Asked of a host who takes a seat, or who grants one that is in use. */
export function beforeMovingSeat(seat: GuestView, action: string): Question {
  return { title: t('claim.moveQuestion', named(seat)), text: t('claim.moveHelp'), action };
}

function named(guest: GuestView): { name: string } {
  return { name: displayName(guest) };
}
