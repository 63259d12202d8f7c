import type { VNode } from 'preact';
import type { Move } from '../../base/generated/rules';
import { t } from '../../words/party';
import type { LiveTable } from '../connection/state';
import { Reactions } from '../party/Reactions';
import { ReturnButton } from '../party/ReturnButton';
import { describeGameNumber } from '../party/score';
import type { Prompt } from '../party/situation';
import { arrowsFor, notesFor } from '../party/votes';
import { sideAt } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { LobbyButton } from './LobbyButton';
import { spectatorPrompt } from './prompt';
import { RoomTable } from './RoomTable';

/** The room against a bot: a move on this board is a vote, and everybody's votes show on it. */
export function VotingTable({ table }: { table: LiveTable }): VNode {
  const { room, me, act } = useVisit();
  const { at, poll } = table;
  const votes = poll?.votes ?? [];
  const isOpen = poll !== null && room.party.phase === 'playing';
  const mayVote = isOpen && me?.now?.kind === 'vote';
  const vote = (move: Move): Promise<boolean> => act({ type: 'vote', at, move });

  function prompt(): Prompt {
    if (!isOpen) {
      const { headline, hint } = spectatorPrompt(room, table);
      return { headline, hint: hint ?? describeGameNumber(room) };
    }
    const [leader] = votes;
    const count = votes.flatMap(({ guests }) => guests).length;
    const hint = leader && t('vote.count', { count, voters: poll.voters, move: leader.move });
    const own = votes.find(({ guests }) => guests.some((guest) => guest === me?.id));
    if (own) return { headline: t('vote.cast', { move: own.move }), hint };
    return mayVote ? { headline: t('vote.title') } : { headline: t('vote.open'), hint };
  }

  return (
    <RoomTable
      {...prompt()}
      table={table}
      side={sideAt(table, 'team')}
      onMove={mayVote ? vote : undefined}
      notes={notesFor(votes)}
      drawings={arrowsFor(votes)}
      actions={
        <div class={me ? 'row sidelines' : 'row'}>
          {me && (me.watching ? <ReturnButton /> : <Reactions />)}
          <LobbyButton />
        </div>
      }
    />
  );
}
