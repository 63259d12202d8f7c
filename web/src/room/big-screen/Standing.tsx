import type { VNode } from 'preact';
import type { Seat } from '../../base/generated/party';
import { t as party } from '../../words/party';
import { t } from '../../words/screen';
import { upNext } from '../party/line';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestName } from '../widgets/GuestName';
import { bestFew } from './best-few';
import { Faces } from './Faces';

const FACES_IN_LINE = 4;

export function TopFew({ most }: { most: number }): VNode | null {
  const { room } = useVisit();
  const leaders = bestFew(room.party.standings, most);
  if (leaders.length === 0) return null;
  return (
    <section class="top-few">
      <h2 class="caption-line">{party(`standings.${room.party.scoring}`)}</h2>
      <ol>
        {leaders.map(({ guest, rank, points }) => (
          <Figure key={guest} rank={rank} seat={guest} figure={points} />
        ))}
      </ol>
    </section>
  );
}

interface FigureProps {
  rank?: number;
  seat: Seat;
  /** A zero is shown as a dash. */
  figure: number;
}

export function Figure({ rank, seat, figure }: FigureProps): VNode {
  return (
    <li class="figure">
      {rank && <small>{rank}</small>} <GuestFace guest={seat} /> <GuestName guest={seat} />{' '}
      {/* A new element for each figure, so that a change pops. */}
      <strong key={figure}>{figure || '–'}</strong>
    </li>
  );
}

/** The next to play by name, and the rest by face. */
export function Line(): VNode | null {
  const [next, ...rest] = upNext(useVisit().room);
  if (next === undefined) return null;
  return (
    <section class="next-up">
      <h2 class="caption-line">{t('next.title')}</h2>
      <div class="figure">
        <GuestFace guest={next} />
        <GuestName guest={next} />
        <Faces guests={rest} most={FACES_IN_LINE} />
      </div>
    </section>
  );
}
