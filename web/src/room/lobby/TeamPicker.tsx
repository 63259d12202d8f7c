import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { Choice } from '../../ui/Choice';
import { t } from '../../words/lobby';
import { nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';

const TEAMS = ['team', 'rivals'] as const;

/** Moves a member of one team to the other, while two teams play. */
export function TeamPicker({ guest: { id } }: { guest: GuestView }): VNode | null {
  const { room, act } = useVisit();
  const { format, party } = room;
  if (format.kind !== 'teams' || format.champion !== null || party.phase === 'over') return null;
  if (!TEAMS.some((seat) => format[seat].includes(id))) return null;
  return (
    <fieldset class="menu-group">
      <legend class="caption-line">{t('team.title')}</legend>
      <div class="menu-rows">
        {TEAMS.map((seat) => (
          <Choice
            key={seat}
            group="team"
            label={nameOf(room, seat)}
            checked={format[seat].includes(id)}
            onChange={() => act({ type: 'set_team', guest: id, seat })}
          >
            <GuestFace guest={seat} />
          </Choice>
        ))}
      </div>
    </fieldset>
  );
}
