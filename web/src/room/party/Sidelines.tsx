import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { listed } from '../../words/joining';
import { t as lobby } from '../../words/lobby';
import { t } from '../../words/party';
import { shortNameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { characterSheetOf } from '../widgets/CharacterSheet';
import { GuestFace } from '../widgets/GuestFace';
import { upNext } from './line';
import { Reactions } from './Reactions';
import { situationOf } from './situation';
import './party.css';

const NAMED_IN_LINE = 3;

/** The top of the lobby: where this guest stands. */
export function Sidelines(): VNode {
  const visit = useVisit();
  const { room, you, me } = visit;
  const { party, settings } = room;
  const { headline, hint } = situationOf(visit);
  const isOn = party.phase !== 'over';
  const line = upNext(room).slice(0, party.waiting.length > 0 ? 2 : NAMED_IN_LINE);
  const names = listed(line.map((guest) => shortNameOf(room, guest)));
  return (
    <div class="whereabouts">
      {me && isOn && !(you.role === 'host' && party.paced) && (
        <button type="button" class="own-face" onClick={() => openSheet(characterSheetOf(me))}>
          <GuestFace guest={me.id} mood={party.gathering && 'joy'} />
          <span class={party.gathering ? undefined : 'unseen'}>{lobby('character.own')}</span>
        </button>
      )}
      <div class="situation" role="status">
        <h2>{headline}</h2>
        {hint && <p class="soft">{hint}</p>}
        {isOn && settings.no_center_added && <p class="soft">{t('round.noCenter')}</p>}
      </div>
      {line.some((guest) => guest !== me?.id) && (
        <p class="up-next">
          {line.map((guest) => (
            <GuestFace key={guest} guest={guest} plain />
          ))}
          <span>{t('line.upNext', { names })}</span>
        </p>
      )}
      {me && party.paced && <Reactions />}
    </div>
  );
}
