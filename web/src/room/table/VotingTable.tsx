import type { VNode } from 'preact';
import type { Move } from '../../base/generated/rules';
import { t } from '../../words/party';
import { t as teams } from '../../words/teams';
import type { LiveTable } from '../connection/state';
import { Reactions } from '../party/Reactions';
import { ReturnButton } from '../party/ReturnButton';
import { describeGameNumber } from '../party/score';
import type { Prompt } from '../party/situation';
import { arrowsFor, mayVoteAt, notesFor } from '../party/votes';
import { sideAt, teamOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { LobbyButton } from './LobbyButton';
import { spectatorPrompt } from './prompt';
import { RoomTable } from './RoomTable';

/** A team's game: a move on this board is a vote, and the votes that one may see show on it. */
export function VotingTable({ table }: { table: LiveTable }): VNode {
  const visit = useVisit();
  const { room, me, you, act } = visit;
  const { at, poll } = table;
  const votes = poll ? (you.votes ?? poll.votes) : [];
  const mayVote = mayVoteAt(visit, table);
  const vote = (move: Move): Promise<boolean> => act({ type: 'vote', at, move });

  function prompt(): Prompt {
    const { headline, hint = describeGameNumber(room, table.ending !== null) } = spectatorPrompt(
      room,
      table,
    );
    if (!poll || room.party.phase !== 'playing') return { headline, hint };
    const [leader] = votes;
    const count = votes.flatMap(({ guests }) => guests).length;
    const tally = leader && t('vote.count', { count, voters: poll.voters, move: leader.move });
    const own = votes.find(({ guests }) => guests.some((guest) => guest === me?.id));
    if (own) return { headline: t('vote.cast', { move: own.move }), hint: tally };
    if (!mayVote) return { headline, hint: tally ?? hint };
    // The first turn of a game says that it is secret, and later ones what to do.
    const isNews = room.format.kind === 'teams' && at.ply < 2;
    return { headline: t('vote.title'), hint: isNews ? teams('secret') : undefined };
  }

  return (
    <RoomTable
      {...prompt()}
      table={table}
      side={sideAt(
        table,
        room.format.kind === 'teams' ? (teamOf(room, you.guest) ?? null) : 'team',
      )}
      onMove={mayVote ? vote : undefined}
      notes={notesFor(votes)}
      drawings={arrowsFor(votes)}
      actions={
        <div class={me ? 'row pastimes' : 'row'}>
          {me && (me.watching ? <ReturnButton /> : <Reactions />)}
          <LobbyButton />
        </div>
      }
    />
  );
}
