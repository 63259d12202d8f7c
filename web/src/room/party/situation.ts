import type { Activity, GuestId, RoomView } from '../../base/generated/party';
import { t as lobby } from '../../words/lobby';
import { t } from '../../words/party';
import { t as words } from '../../words/room';
import { currentGuests, ownTable, shortNameOf } from '../visit/guests';
import type { Visit } from '../visit/visit';
import { absenceHint } from './absence';
import { describeFormat } from './formats';

const BETWEEN_ROUNDS = {
  wait_for_round: 'round.waiting',
  bye: 'round.bye',
  join_next_round: 'round.joining',
  too_late: 'round.tooLate',
  out: 'round.out',
  done: 'round.done',
} as const;

/** What a guest is told of the moment, as under the board of a game in progress. */
export interface Prompt {
  headline: string;
  /** Without one, the table says what to do with the pieces. */
  hint?: string;
}

export function pausedPrompt(): Prompt {
  return { headline: t('paused.title'), hint: t('paused.help') };
}

/** Where this guest stands while they are not playing. A host who is no guest gets the gist. */
export function situationOf({ room, tables, me }: Visit): Prompt {
  const { party } = room;
  if (party.phase === 'paused') return pausedPrompt();
  if (party.phase === 'over') {
    return { headline: t('over.title') };
  }
  const own = ownTable(tables, me?.id ?? null);
  if (own?.paper) {
    const hint = t('paper.yours', { name: shortNameOf(room, own.seats.x) });
    return { headline: t('paper.at', { board: own.paper }), hint };
  }
  if (me?.now) return describeActivity(room, me.id, me.now);
  if (party.paced) return { headline: describeFormat(room) };
  if (party.players_needed === 0) return { headline: words('lobby.playing') };
  const count = currentGuests(room).length;
  const headline = count > 0 ? words('lobby.guests', { count }) : words('lobby.nobody');
  return { headline, hint: words('lobby.needsTwo') };
}

function describeActivity(room: RoomView, me: GuestId, now: Activity): Prompt {
  const welcome = words('lobby.waiting', { name: shortNameOf(room, me) });
  const format = describeFormat(room);
  switch (now.kind) {
    case 'play':
    case 'vote':
      return { headline: format };
    case 'watch':
      return { headline: t('out.title'), hint: format };
    case 'away':
      return { headline: t('away.title'), hint: t(absenceHint(room.format, me)) };
    case 'gather':
      return { headline: welcome, hint: lobby('gather.wait') };
    case 'need_opponent':
      return { headline: welcome, hint: words('lobby.needsOne') };
    case 'rematch':
      return { headline: welcome };
    case 'wait_for_seat':
      return { headline: welcome, hint: t('format.seriesHelp') };
    case 'in_line': {
      const { place } = now;
      return {
        headline: place === 1 ? t('line.next') : t('line.place', { place }),
        hint: t('line.help'),
      };
    }
    case 'stay_on':
      // A champion stays on whatever the result.
      if (room.format.kind === 'teams') return { headline: format };
      return { headline: t('line.stays'), hint: t('line.staysHelp') };
    case 'wait_for':
      return { headline: t('round.next', { name: shortNameOf(room, now.opponent) }), hint: format };
    default:
      return { headline: t(BETWEEN_ROUNDS[now.kind]), hint: format };
  }
}
