import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { go, usePlace } from '../../base/router';
import { useSignal } from '../../base/signal';
import { useAwake } from '../../ui/useAwake';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/phone';
import { useVisit, useVisitTo, VisitContext } from '../visit/visit';
import { Faulty } from './Faulty';
import { Finale } from './Finale';
import { Guests } from './Guests';
import { Hub } from './Hub';
import { kept } from './keeper/kept';
import { keeperTransport } from './keeper/transport';
import { fault } from './keeper/turns';
import { PhoneGame } from './PhoneGame';
import { leavePart, PARTY_LINK, RESULTS_LINK } from './places';
import { Setup } from './Setup';
import './one-phone.css';

/** The party on this phone, or its set-up. */
export function PartyScreen(): VNode {
  const { saved, isOver } = useSignal(kept);
  const trouble = useSignal(fault);
  const part = usePlace().path[1];
  // A party that ends before one's eyes leads to its podium. One that was over leads to the next.
  const sawItOn = useRef(false);
  sawItOn.current = !isOver || (sawItOn.current && part !== 'results');
  useLayoutEffect(() => () => fault.set(null), []);
  if (trouble) return <Faulty fault={trouble} />;
  return saved && (sawItOn.current || part === 'results') ? <Party /> : <Setup />;
}

function Party(): VNode {
  const { visit } = useVisitTo(keeperTransport, {});
  if (!visit) return <Waiting title={t('title')} />;
  return (
    <VisitContext.Provider value={visit}>
      <div class="notices" role="alert">
        {visit.complaint && <p class="notice">{visit.complaint}</p>}
      </div>
      <Part />
    </VisitContext.Provider>
  );
}

function Part(): VNode {
  const { room, tables } = useVisit();
  const place = usePlace();
  const [, part, game] = place.path;
  const isOver = room.party.phase === 'over';
  const table = tables.find(
    ({ at, pace }) => part === 'game' && `${at.game}` === game && !pace?.call,
  );
  const isGuests = part === 'guests' && !isOver;
  useAwake(!isOver);

  useLayoutEffect(() => {
    if (table || isGuests) return;
    if (part && part !== 'results') leavePart();
    else if (isOver !== (part === 'results'))
      go(isOver ? RESULTS_LINK : PARTY_LINK, { replace: true });
  }, [place, isOver, !table]);

  if (table) return <PhoneGame key={table.at.game} table={table} />;
  if (isGuests) return <Guests />;
  return isOver ? <Finale /> : <Hub />;
}
