import type { VNode } from 'preact';
import { listed } from '../../words/joining';
import { t } from '../../words/party';
import { shortNameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { upNext } from './line';
import { Reactions } from './Reactions';
import { ReturnButton } from './ReturnButton';
import { situationOf } from './situation';
import './party.css';

const NAMED_IN_LINE = 3;

/** The top of the lobby: where this guest stands, and what they can do about it. */
export function Sidelines(): VNode {
  const visit = useVisit();
  const { room, me } = visit;
  const { party, settings } = room;
  const { headline, hint } = situationOf(visit);
  const isOn = party.phase !== 'over';
  const line = upNext(room).slice(0, party.waiting.length > 0 ? 2 : NAMED_IN_LINE);
  const names = listed(line.map((guest) => shortNameOf(room, guest)));
  return (
    <>
      <div class="situation" role="status">
        <h2>{headline}</h2>
        {hint && <p class="soft">{hint}</p>}
        {isOn && settings.no_center_added && <p class="soft">{t('round.noCenter')}</p>}
      </div>
      {line.some((guest) => guest !== me?.id) && (
        <p class="up-next">{t('line.upNext', { names })}</p>
      )}
      <ReturnButton />
      {me && party.paced && <Reactions />}
    </>
  );
}
