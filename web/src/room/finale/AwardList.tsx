import type { VNode } from 'preact';
import type { Award } from '../../base/generated/engine';
import { t } from '../../words/finale';
import { shortName } from '../../words/names';
import { displayName } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestName } from '../widgets/GuestName';
import { describeFeat, featOf } from './describe';
import './awards.css';

interface Props {
  awards: Award[];
  /** Makes each a button. */
  onPick?: (award: Award) => void;
}

/** Guests with their awards. It sizes by em. */
export function AwardList({ awards, onPick }: Props): VNode {
  return (
    <ul class="award-list" aria-label={t('awards.title')}>
      {awards.map((award, at) => (
        <li key={award.guest} style={{ '--at': at }}>
          {onPick ? (
            <button type="button" class="award choice" onClick={() => onPick(award)}>
              <AwardLine award={award} />
            </button>
          ) : (
            <div class="award">
              <AwardLine award={award} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

function AwardLine({ award }: { award: Award }): VNode {
  const { room } = useVisit();
  const feat = featOf(room, award);
  const rival = shortName(feat.rival, room.guests.map(displayName));
  return (
    <>
      <GuestFace guest={award.guest} mood="joy" plain />
      <span class="award-words">
        <span class="award-heading">
          <GuestName guest={award.guest} /> <strong>{t(award.kind)}</strong>
        </span>{' '}
        <span class="award-feat">{describeFeat({ ...feat, rival })}</span>
      </span>
    </>
  );
}
