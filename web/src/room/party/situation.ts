import type {
  GuestId,
  RoomView,
  TournamentView,
  WinnerStaysView,
} from '../../base/generated/party';
import { t } from '../../words/party';
import { t as words } from '../../words/room';
import { currentGuests, shortNameOf } from '../visit/guests';
import type { Visit } from '../visit/visit';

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
export function situationOf({ room, me }: Visit): Prompt {
  const { format, party } = room;
  if (party.phase === 'paused') return pausedPrompt();
  if (party.phase === 'over') {
    const place = party.standings.find(({ guest }) => guest === me?.id)?.rank;
    return { headline: t('over.title'), hint: place ? t('over.place', { place }) : undefined };
  }
  if (me?.away) return { headline: t('away.title'), hint: t('away.help') };
  if (me?.watching) return { headline: t('out.title'), hint: describeFormat(room) };
  if (format.kind === 'series') {
    const count = currentGuests(room).length;
    const isPaired = format.players.length === 2;
    const hint = isPaired ? undefined : words(me ? 'lobby.needsOne' : 'lobby.needsTwo');
    if (me) return { headline: words('lobby.waiting', { name: shortNameOf(room, me.id) }), hint };
    if (isPaired) return { headline: words('lobby.playing') };
    return { headline: count > 0 ? words('lobby.guests', { count }) : words('lobby.nobody'), hint };
  }
  if (!me || format.kind === 'crowd') return { headline: describeFormat(room) };
  if (format.kind === 'winner_stays') return placeInLine(format, me.id);
  return { headline: placeInTournament(room, format, me.id), hint: describeFormat(room) };
}

export function describeFormat({ format }: RoomView): string {
  if (format.kind !== 'tournament') return t(`format.${format.kind}`);
  const { system, round, total_rounds: total } = format;
  return t('round.title', { format: t(`format.${system}`), round, total });
}

function placeInLine({ line, holders }: WinnerStaysView, me: GuestId): Prompt {
  const place = line.indexOf(me) + 1;
  if (place > 0) {
    return {
      headline: t(place === 1 ? 'line.next' : 'line.place', { place }),
      hint: t('line.help'),
    };
  }
  if (holders.some(({ guest }) => guest === me)) {
    return { headline: t('line.stays'), hint: t('line.staysHelp') };
  }
  return { headline: t('format.winner_stays'), hint: t('line.help') };
}

function placeInTournament(room: RoomView, tournament: TournamentView, me: GuestId): string {
  const { rounds, round, total_rounds, out, joining, too_late } = tournament;
  if (out.includes(me)) return t('round.out');
  if (joining.includes(me)) return t('round.joining');
  if (too_late.includes(me)) return t('round.tooLate');
  const own = rounds.slice(round - 1).map((it) => it.find(({ guests }) => guests.includes(me)));
  if (own[0]?.state === 'bye') return t('round.bye');
  const next = own.find((pairing) => pairing?.state === 'waiting');
  const rival = next?.guests.find((guest) => guest !== me);
  if (rival) return t('round.next', { name: shortNameOf(room, rival) });
  return t(round === total_rounds ? 'round.done' : 'round.waiting');
}
