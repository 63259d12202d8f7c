import type { Plan, RoomView } from '../../base/generated/party';
import { t as lobby } from '../../words/lobby';
import { t } from '../../words/party';
import { shortNameOf } from '../visit/guests';

/** A plan's name, with the champion's once there is one. */
export function describePlan(room: RoomView, plan: Plan): string {
  const name = plan.kind === 'champion' && shortNameOf(room, plan.guest ?? null);
  return name ? lobby('plan.champion', { name }) : t(`format.${plan.kind}`);
}

/** The plan that the guests gather for, or that of the party in hand. */
export function planOf({ party, format }: RoomView): Plan {
  if (party.gathering) return party.gathering.plan;
  switch (format.kind) {
    case 'tournament':
      return { kind: format.system };
    case 'crowd':
      return { kind: 'crowd', level: format.level };
    case 'teams':
      return format.champion === null
        ? { kind: 'teams' }
        : { kind: 'champion', guest: format.champion };
    case 'series':
      // Two who wait for a third play a series too.
      return { kind: format.kept ? 'series' : 'winner_stays' };
    default:
      return { kind: format.kind };
  }
}
