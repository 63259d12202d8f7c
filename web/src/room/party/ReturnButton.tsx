import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { t } from '../../words/party';
import { useVisit } from '../visit/visit';

/** The one tap that puts a guest who was skipped, or who sits out, back in the games. */
export function ReturnButton(): VNode | null {
  const { room, me, act } = useVisit();
  if (room.party.phase === 'over' || !(me?.away || me?.watching)) return null;
  const guest = me.id;
  const onClick = (): void => {
    if (me.watching) act({ type: 'set_watching', guest, watching: false });
    if (me.away) act({ type: 'back', guest });
  };
  return (
    <Button primary onClick={onClick}>
      {t(me.away ? 'away.back' : 'out.back')}
    </Button>
  );
}
