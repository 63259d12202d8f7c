import type { VNode } from 'preact';
import { t } from '../../words/welcome';
import { currentGuests } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestName } from '../widgets/GuestName';

/** Empty places are shown until this many have come. */
const PLACES = 5;
const MOST = 64;
/** The columns and rows into which the faces go, for ever more of them. */
const GRIDS = [
  [6, 1],
  [7, 2],
  [10, 2],
  [11, 3],
  [12, 4],
  [13, 5],
] as const;

/** Everybody who has come, as large as there is room for. The newest is the happiest. */
export function Arrivals(): VNode {
  const guests = currentGuests(useVisit().room).slice(-MOST);
  const free = Array.from({ length: Math.max(0, PLACES - guests.length) }, (_, at) => at);
  const [columns, rows] = GRIDS.find(([across, down]) => across * down >= guests.length) ?? [];
  const perRow = Math.max(PLACES, Math.ceil(guests.length / (rows ?? 1)));
  return (
    <ul class="arrivals" style={{ '--columns': columns, '--rows': rows, '--across': perRow }}>
      {guests.map(({ id }, at) => (
        <li key={id} class="arrived">
          <GuestFace guest={id} mood={at === guests.length - 1 ? 'joy' : 'smile'} />
          <GuestName guest={id} />
        </li>
      ))}
      {free.map((at) => (
        <li key={`free ${at}`} class="free-place" aria-hidden="true">
          <span>{t('welcome.seat')}</span>
        </li>
      ))}
    </ul>
  );
}
