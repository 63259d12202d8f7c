import type { VNode } from 'preact';
import { t as lobby } from '../../words/lobby';
import { t as party } from '../../words/party';
import { t as words } from '../../words/room';
import { t } from '../../words/welcome';
import { BeginButton } from '../party/BeginButton';
import { describePlan } from '../party/plans';
import type { Prompt } from '../party/situation';
import { joinUrl } from '../visit/address';
import { currentGuests } from '../visit/guests';
import { useVisit, type Visit } from '../visit/visit';
import { Arrivals } from './Arrivals';
import { JoinSign } from './JoinSign';
import { TeachingGame } from './TeachingGame';
import './welcome.css';

/** Before the first game: the way in, the rules as a game, who has come, and what comes next. */
export function Welcome(): VNode {
  const visit = useVisit();
  const { room, you } = visit;
  const { headline, hint } = whatComes(visit);
  return (
    <div class="signed">
      <JoinSign />
      <div class="welcome">
        <TeachingGame rules={room.settings.rules} />
        <Arrivals />
        <header>
          <div>
            <h2>{headline}</h2>
            <p class="soft">{hint}</p>
          </div>
          {room.party.gathering && you.role && <BeginButton />}
        </header>
      </div>
    </div>
  );
}

function whatComes({ room, you }: Visit): Prompt {
  const { gathering, players_needed } = room.party;
  const guests = currentGuests(room);
  if (gathering && guests.length > 0) {
    const { plan } = gathering;
    const headline = t('welcome.coming', { format: describePlan(room, plan) });
    return { headline, hint: party(`format.${plan.kind}Help`) };
  }
  const headline = t('welcome.title');
  // The usual reason why nobody has come.
  if (you.role && guests.length === 0 && joinUrl(room).startsWith('http:')) {
    return { headline, hint: words('invite.sameWifi') };
  }
  if (gathering) return { headline, hint: lobby('gather.wait') };
  return { headline, hint: words(players_needed === 1 ? 'lobby.needsOne' : 'lobby.needsTwo') };
}
