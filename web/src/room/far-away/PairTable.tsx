import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GuestView } from '../../base/generated/party';
import { titleUnder } from '../../game/rules/house-rules';
import { useAwake } from '../../ui/useAwake';
import { t } from '../../words/pair';
import { t as words } from '../../words/room';
import type { LiveTable } from '../connection/state';
import { type Summons, summonsOf, useChime } from '../table/attention';
import { PlayedTable } from '../table/PlayedTable';
import type { Slots } from '../table/slots';
import { shortNameOf, sideAt } from '../visit/guests';
import { isProposedTo, wantsRematch } from '../visit/rival';
import { useVisit, type Visit } from '../visit/visit';
import { AfterPairGame, CallRow, ProposalButton } from './actions';
import { ConsentSheets } from './consent';
import { LinkSheet, SendButton } from './link';
import { OwnSheets, PairMenu } from './PairMenu';
import { useAwayWhenHidden, useMissedMove } from './presence';
import { calmSeats } from './seats';

interface Props {
  table: LiveTable;
  me: GuestView;
  rival: GuestView;
}

/** A game for one of two friends, whether the other is here, away, or has yet to come. */
export function PairTable({ table, me, rival }: Props): VNode {
  const visit = useVisit();
  const { room, connection } = visit;
  const { clock, ending, offer, view } = table;
  const own = sideAt(table, me.id) ?? 'x';
  const name = shortNameOf(room, rival.id);
  const isMine = view.chooser === own;
  const [isSent, setSent] = useState(false);
  const summons = summonsOf(visit) ?? requestOf(visit, rival);
  useChime(summons);
  useAwake(rival.present);
  useAwayWhenHidden(connection, !rival.present && Boolean(clock || room.settings.clock));

  const row = (button: VNode): VNode => <CallRow table={table}>{button}</CallRow>;

  function inviting(): Slots {
    const send = <SendButton primary label={t('link.send')} onGone={() => setSent(true)} />;
    const slots = { title: t('invite.title'), actions: row(send), menu: false };
    if (isMine) return { ...slots, hint: t('table.moveFirst') };
    if (isSent) return { ...slots, headline: t('table.sent'), hint: t('table.waits') };
    return { ...slots, headline: t('table.unsent'), hint: t('table.unsentHelp') };
  }

  function playing(): Slots {
    const title = titleUnder(t('table.title', { name }), view.rules);
    const slots: Slots = { title };
    if (clock && !ending && !rival.present) slots.title = t('table.clocksStand', { title });
    if (!rival.present && !isMine && offer?.by !== sideAt(table, rival.id)) {
      const waits = t(clock ? 'table.clocksWait' : 'table.waits');
      slots.hint = offer ? words(`offer.${offer.kind}.sent`, { name }) : waits;
      slots.actions = row(<SendButton label={t('link.remind', { name })} />);
    }
    if (rival.departure) slots.remark = <p class="pair-news">{t('table.left', { name })}</p>;
    else if (isProposedTo(visit)) {
      const button = <ProposalButton name={name} />;
      return { ...slots, hint: isMine ? undefined : '', remark: button, actions: row(button) };
    }
    return slots;
  }

  const slots: Slots = {
    ...(room.pair?.vacant ? inviting() : playing()),
    tab: summons?.tab,
    view: useMissedMove(table, own),
    seats: (usual) => calmSeats(room, table, usual, own),
    afterGame: <AfterPairGame table={table} rival={rival} />,
    between: <PairMenu me={me} rival={rival} />,
    sheets: (
      <>
        <LinkSheet onGone={() => setSent(true)} />
        <ConsentSheets table={table} rival={rival} />
        <OwnSheets me={me} />
      </>
    ),
  };
  return <PlayedTable table={table} sides={[own]} slots={slots} />;
}

/** What the other asks for away from the board. */
function requestOf(visit: Visit, rival: GuestView): Summons | undefined {
  const occasion = isProposedTo(visit) ? 'terms' : wantsRematch(rival) && 'rematch';
  const name = shortNameOf(visit.room, rival.id);
  return occasion ? { occasion, tab: words('game.tabOffer', { name }) } : undefined;
}
