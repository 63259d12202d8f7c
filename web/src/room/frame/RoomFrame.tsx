import type { ComponentChildren, VNode } from 'preact';
import type { PairKind } from '../../base/storage/visits';
import { ClaimNotice } from '../lobby/Claims';
import { type useVisitTo, VisitContext } from '../visit/visit';
import { Outage } from './Outage';
import { Stopped } from './Stopped';

interface Props extends Pick<ReturnType<typeof useVisitTo>, 'visit' | 'status' | 'connection'> {
  /** Says nothing of an outage. */
  isQuiet?: boolean;
  /** Set for a room for two. */
  pair?: PairKind;
  children: ComponentChildren;
}

/** What every screen of a room stands in: the visit, its notices, and the word if it has ended. */
export function RoomFrame({ visit, status, connection, isQuiet, pair, children }: Props): VNode {
  if (status.phase === 'stopped') {
    return <Stopped status={status} pair={pair} onResume={() => connection.open()} />;
  }
  return (
    <VisitContext.Provider value={visit}>
      <div class="notices" role="alert">
        {!isQuiet && <Outage status={status} visit={visit} />}
        {visit?.complaint && <p class="notice">{visit.complaint}</p>}
        {visit && <ClaimNotice />}
      </div>
      {children}
    </VisitContext.Provider>
  );
}
