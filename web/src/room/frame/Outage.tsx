import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Farewell } from '../../base/generated/party';
import { t } from '../../words/room';
import type { Status } from '../connection/connection';
import type { Visit } from '../visit/visit';

/** Most outages are over sooner, and nobody need know of them. */
const UNNOTICED_MS = 700;

interface Props {
  status: Status;
  /** `null` for a connection that has never been up. */
  visit: Visit | null;
}

/** Words on a connection that is down, for a `.notices` box. */
export function Outage({ status, visit }: Props): VNode | null {
  const isDown = status.phase === 'down';
  const [hasLasted, setLasted] = useState(false);
  useLayoutEffect(() => {
    if (!isDown) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), UNNOTICED_MS);
    return () => clearTimeout(timer);
  }, [isDown]);
  if (!isDown || !hasLasted) return null;
  const lost = visit?.me ? 'outage.lost' : 'outage.lostUnseated';
  return (
    <p class="notice">
      {describeFarewell(status.farewell) || t(visit ? lost : 'outage.unreachable')}
    </p>
  );
}

function describeFarewell(farewell: Farewell | null): string {
  const isFinal =
    farewell === 'no_such_room' || farewell === 'replaced' || farewell === 'unsupported_protocol';
  return farewell && !isFinal ? t(`outage.${farewell}`) : '';
}
