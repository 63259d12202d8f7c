import type { Offer, RoomView } from '../../base/generated/party';
import type { Side } from '../../base/generated/rules';
import { opponent } from '../../game/board/geometry';
import { t as core } from '../../words/core';
import { sentences } from '../../words/joining';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import { t as teams } from '../../words/teams';
import type { LiveTable } from '../connection/state';
import { type Prompt, pausedPrompt } from '../party/situation';
import { isAbsent, nameOf, shortNameOf } from '../visit/guests';
import type { Visit } from '../visit/visit';
import { describeStart, startsByHand } from '../widgets/hands';

interface Scene {
  /** The sides played at this device, its owner's first. */
  sides: Side[];
  isPending: boolean;
  declined: Offer | null;
}

function describeAbsence(room: RoomView, { seats, pace }: LiveTable): string | undefined {
  const absent = [seats.x, seats.o].find((seat) => isAbsent(room, seat));
  if (absent === undefined) return undefined;
  const name = shortNameOf(room, absent);
  return pace ? party('hold.help', { name }) : t('game.away', { name });
}

/** For those who have no vote in a poll. */
function pollPrompt(room: RoomView, { poll, seats, view }: LiveTable): Prompt {
  const { format } = room;
  const isTwoTeams = format.kind === 'teams' && format.champion === null;
  const name = nameOf(room, seats[view.chooser]);
  const [count, voters] = [poll?.cast ?? 0, poll?.voters ?? 0];
  return {
    headline: isTwoTeams ? teams('voting', { name }) : party('vote.open'),
    hint: format.kind === 'teams' && count > 0 ? teams('cast', { count, voters }) : undefined,
  };
}

/** Until the first move, why its player has it, if that is because of a hand. */
export function explainStart(room: RoomView, table: LiveTable): string | undefined {
  const { at, hands } = table;
  return at.ply === 0 && startsByHand(hands) ? describeStart(room, table) : undefined;
}

export function spectatorPrompt(room: RoomView, table: LiveTable, naming = shortNameOf): Prompt {
  const { offer, pace, seats, view } = table;
  const nameAt = (side: Side): string => naming(room, seats[side]);
  if (room.party.phase === 'paused') return pausedPrompt();
  if (table.paper) {
    return {
      headline: party('paper.at', { board: table.paper }),
      hint: describeStart(room, table),
    };
  }
  if (pace?.call) return { headline: party('call.starting'), hint: explainStart(room, table) };
  if (table.poll) return pollPrompt(room, table);
  const asking = offer && sentences(t(`offer.${offer.kind}.asks`, { name: nameAt(offer.by) }));
  return {
    headline: core('turn.theirs', { name: nameAt(view.chooser) }),
    hint: asking || (describeAbsence(room, table) ?? explainStart(room, table)),
  };
}

export function playerPrompt({ room, you, isUp }: Visit, table: LiveTable, scene: Scene): Prompt {
  const { sides, isPending, declined } = scene;
  const { offer, pace, seats, view } = table;
  const nameAt = (side: Side): string => shortNameOf(room, seats[side]);
  const [own = 'x'] = sides;
  const name = nameAt(opponent(own));
  if (room.party.phase === 'paused') return pausedPrompt();
  if (pace?.call) {
    const starts =
      pace.replays > 0 ? party('call.replay', { name: nameAt('x') }) : describeStart(room, table);
    if (seats[own] !== you.guest) {
      return { headline: party('call.pair', { x: nameAt('x'), o: nameAt('o') }), hint: starts };
    }
    if (!pace.ready[own]) return { headline: party('call.title', { name }), hint: starts };
    const hint = sides.length > 1 ? party('call.noPhone', { name }) : starts;
    return { headline: t('series.waiting', { name }), hint };
  }
  if (isPending) {
    return isUp
      ? { headline: core('turn.theirs', { name: nameAt(opponent(view.chooser)) }), hint: '' }
      : { headline: core('turn.waiting'), hint: t('game.unsent') };
  }
  if (table.poll) return pollPrompt(room, table);
  if (offer && sides.includes(opponent(offer.by))) {
    return {
      headline: t(`offer.${offer.kind}.asks`, { name: nameAt(offer.by) }),
      hint: t(`offer.${offer.kind}.question`),
    };
  }
  const refused = declined && seats[declined.by] === you.guest && declined.kind;
  const news =
    (offer && t(`offer.${offer.kind}.sent`, { name })) ||
    (refused && t(`offer.${refused}.declined`, { name })) ||
    // A party's call has said it already.
    (pace ? undefined : explainStart(room, table));
  const chooser = { name: nameAt(view.chooser) };
  return sides.includes(view.chooser)
    ? { headline: core('turn.yours', chooser), hint: news }
    : { headline: core('turn.theirs', chooser), hint: describeAbsence(room, table) ?? news };
}
