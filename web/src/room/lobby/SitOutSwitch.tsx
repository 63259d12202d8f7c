import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { Choice } from '../../ui/Choice';
import { askFirst } from '../../ui/question';
import { beforeSittingOut } from '../visit/questions';
import { useVisit } from '../visit/visit';

export function SitOutSwitch({ guest, label }: { guest: GuestView; label: string }): VNode {
  const visit = useVisit();

  function onChange(watching: boolean): void {
    askFirst(watching ? beforeSittingOut(visit, guest) : null, () =>
      visit.act({ type: 'set_watching', guest: guest.id, watching }),
    );
  }

  return <Choice label={label} checked={guest.watching} onChange={onChange} />;
}
