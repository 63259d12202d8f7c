import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Farewell } from '../../base/generated/party';
import { t } from '../../words/room';
import type { Status } from '../connection/connection';

/** Most outages are over sooner, and nobody need know of them. */
const UNNOTICED_MS = 700;

/** Words on a connection that is down, for a `.notices` box. `isFirst` is for one never yet up. */
export function Outage({ status, isFirst }: { status: Status; isFirst?: boolean }): VNode | null {
  const isDown = status.phase === 'down';
  const [hasLasted, setLasted] = useState(false);
  useLayoutEffect(() => {
    if (!isDown) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), UNNOTICED_MS);
    return () => clearTimeout(timer);
  }, [isDown]);
  if (!isDown || !hasLasted) return null;
  return (
    <p class="notice">
      {describeFarewell(status.farewell) || t(isFirst ? 'outage.unreachable' : 'outage.lost')}
    </p>
  );
}

function describeFarewell(farewell: Farewell | null): string {
  const isFinal =
    farewell === 'no_such_room' || farewell === 'replaced' || farewell === 'unsupported_protocol';
  return farewell && !isFinal ? t(`outage.${farewell}`) : '';
}
