import type { VNode } from 'preact';
import type { Countdown, PollView, Score } from '../../base/generated/party';
import { t } from '../../words/screen';
import type { LiveTable } from '../connection/state';
import { isTeam, membersOf, nameOf } from '../visit/guests';
import { useCountdown } from '../visit/time';
import { useVisit } from '../visit/visit';
import { Faces } from './Faces';
import { Figure } from './Standing';
import './voting.css';

const NAMED_MOVES = 3;
const TEAM_FACES = 7;

/** Who is to vote and how many have. A secret poll has no `votes` to show. */
export function Ballot({ table, poll }: { table: LiveTable; poll: PollView }): VNode {
  const { room } = useVisit();
  const { votes, cast, voters, countdown } = poll;
  const most = votes[0]?.guests.length ?? 1;
  return (
    <section class="ballot">
      <h2>{t('vote.team', { team: nameOf(room, table.seats[table.view.chooser]) })}</h2>
      <p>{t('banner.voted', { count: cast, voters })}</p>
      <ol class="vote-bars">
        {votes.slice(0, NAMED_MOVES).map(({ move, guests }) => (
          <li key={move} style={{ '--share': guests.length / most }}>
            <span translate={false}>{move}</span> <strong>{guests.length}</strong>
          </li>
        ))}
      </ol>
      <CountdownBar countdown={countdown} heard={table.heard} />
    </section>
  );
}

function CountdownBar({ countdown, heard }: { countdown: Countdown; heard: number }): VNode {
  const left = useCountdown(countdown, heard) ?? 0;
  return <div class="countdown-bar" style={{ transform: `scaleX(${left / countdown.total})` }} />;
}

/** The two sides of a match, with the faces of a team's members. */
export function Sides({ score }: { score: Score }): VNode {
  const { room } = useVisit();
  return (
    <section class="sides">
      <h2 class="caption-line">{t('votes.score')}</h2>
      {score.seats.map((seat, at) => (
        <div key={at}>
          <ul>
            <Figure seat={seat} figure={score.wins[at] ?? 0} />
          </ul>
          {isTeam(seat) && room.format.kind === 'teams' && (
            <Faces guests={membersOf(room, seat)} most={TEAM_FACES} />
          )}
        </div>
      ))}
    </section>
  );
}
