import type { Votes } from '../../base/generated/party';
import type { Square } from '../../base/generated/rules';
import type { Note } from '../../game/board/Board';
import type { Drawing } from '../../game/board/Drawings';
import { endsOf } from '../../game/board/geometry';
import { t } from '../../words/party';
import type { LiveTable } from '../connection/state';
import { teamOf } from '../visit/guests';
import type { Visit } from '../visit/visit';

/** Whether a poll is open at the table, and is this guest's. */
export function mayVoteAt({ room, me }: Visit, { poll, seats, view }: LiveTable): boolean {
  if (!poll || room.party.phase !== 'playing' || me?.now?.kind !== 'vote') return false;
  return room.format.kind !== 'teams' || teamOf(room, me.id) === seats[view.chooser];
}

/** Slides from different squares may end on one, and then share its count. */
export function notesFor(votes: Votes[]): Partial<Record<Square, Note>> {
  const targets = votes.flatMap(({ move, guests }) => guests.map(() => endsOf(move).to));
  const noteFor = (square: Square): Note => {
    const count = targets.filter((target) => target === square).length;
    const tone = square === targets[0] ? 'good' : undefined;
    return { text: `${count}`, spoken: t('vote.note', { count }), tone };
  };
  return Object.fromEntries(targets.map((square) => [square, noteFor(square)]));
}

export function arrowsFor(votes: Votes[]): Drawing[] {
  return votes.flatMap(({ move }, place) => {
    const { from, to } = endsOf(move);
    return from ? { form: 'arrow', squares: [from, to], tone: place === 0 ? 'good' : 'miss' } : [];
  });
}
