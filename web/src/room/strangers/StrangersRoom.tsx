import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Trouble } from '../../game/trouble/Trouble';
import { Button } from '../../ui/Button';
import { useAwake } from '../../ui/useAwake';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/strangers';
import { summonsOf, useChime } from '../table/attention';
import { lastTable, sideAt } from '../visit/guests';
import { rivalOf } from '../visit/rival';
import { useVisit } from '../visit/visit';
import { Call } from './Call';
import { StrangersTable } from './StrangersTable';
import { goToLine, newSearch, takeSearch } from './search';
import { useLeaving } from './useLeaving';

/** A room that the line has made: the call, the table, or why there is no game. */
export function StrangersRoom(): VNode {
  const visit = useVisit();
  const { room, outlines, tables, me } = visit;
  const table = me && lastTable(tables, me.id);
  const side = table && sideAt(table, me.id);
  const rival = rivalOf(visit);
  const [isLeaving, leave] = useLeaving(table, side);
  useChime(summonsOf(visit));
  useAwake(Boolean(table && !table.ending));

  // Until a game begins, the search that led here can be taken up again.
  const search = useRef(useMemo(() => takeSearch(room.code), []));
  const isCall = Boolean(table?.pace?.call && !table.ending);
  const wasCalled = useRef(search.current !== null);
  if (table) wasCalled.current = isCall;
  if (table && !isCall) search.current = null;

  const isStoodUp = Boolean(me && !table && wasCalled.current) && !isLeaving;
  useLayoutEffect(() => {
    if (isStoodUp) goToLine({ ...(search.current ?? newSearch()), wasStoodUp: true });
  }, [isStoodUp]);

  const isWithBot = search.current?.isWithBot ?? false;
  if (isLeaving || isStoodUp) return <Waiting title={t('title')} />;
  if (!table || !side || !rival) {
    const why = wasCalled.current ? 'missed' : outlines.length > 0 ? 'taken' : 'over';
    return (
      <Trouble title={t(why)} text={t(`${why}.help`)}>
        <Button primary onClick={() => goToLine({ ...newSearch(), isWithBot })}>
          {t('title')}
        </Button>
      </Trouble>
    );
  }
  if (isCall) {
    // Staying in line would only find the same person again.
    const decline = (): void => leave(() => goToLine({ ...newSearch(), since: null, isWithBot }));
    return <Call table={table} side={side} isWithBot={isWithBot} onDecline={decline} />;
  }
  return (
    <StrangersTable table={table} side={side} rival={rival} onAnother={() => leave(goToLine)} />
  );
}
