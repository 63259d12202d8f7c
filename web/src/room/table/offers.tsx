import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Offer } from '../../base/generated/party';
import { opponent } from '../../game/board/geometry';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { t } from '../../words/room';
import type { LiveTable } from '../connection/state';
import { sentFor } from '../visit/sides-played';
import { useVisit } from '../visit/visit';
import { momentOf } from './useMove';

/** The offer that was last turned down at a table, until the next move. */
export function useDeclined(table: LiveTable): Offer | null {
  const { connection } = useVisit();
  const [declined, setDeclined] = useState<{ moment: string; offer: Offer } | null>(null);
  useLayoutEffect(
    () =>
      connection.listen((message) => {
        if (message.type !== 'declined' || message.table !== table.id) return;
        const at = connection.state.get()?.tables.find(({ id }) => id === table.id)?.at;
        if (at) setDeclined({ moment: momentOf(at), offer: message.offer });
      }),
    [connection, table.id],
  );
  return declined?.moment === momentOf(table.at) ? declined.offer : null;
}

/** The two answers to the opponent's offer. */
export function OfferAnswers({ table, offer }: { table: LiveTable; offer: Offer }): VNode {
  const visit = useVisit();
  const { kind, by } = offer;
  const answer = (type: 'accept' | 'decline'): Promise<boolean> =>
    visit.act(sentFor(visit, table.seats[opponent(by)], { type, at: table.at, kind }));
  // These buttons take the place of others, perhaps just as a finger comes down.
  const question = {
    title: t('offer.draw.accept'),
    text: t('offer.draw.question'),
    action: t('offer.draw.accept'),
  };
  const accept = (): unknown => askFirst(kind === 'draw' ? question : null, () => answer('accept'));
  return (
    <div class="row urgent">
      <Button onClick={() => answer('decline')}>{t('offer.decline')}</Button>
      <Button onClick={accept}>{t(`offer.${kind}.accept`)}</Button>
    </div>
  );
}
