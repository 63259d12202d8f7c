// Sending the room's link: as an invitation, and later as a reminder.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RoomView } from '../../base/generated/party';
import { closeSheet, currentPlace, openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { LinkToShare } from '../../ui/LinkToShare';
import { ReachWarning } from '../../ui/ReachWarning';
import { reachOf } from '../../ui/reach';
import { Sheet } from '../../ui/Sheet';
import { hasGone, sendLink } from '../../ui/send';
import { t as core } from '../../words/core';
import { t } from '../../words/pair';
import { joinUrl } from '../visit/address';
import { useVisit } from '../visit/visit';

function messageFor({ pair }: RoomView): string {
  return t(pair?.vacant ? 'link.invitation' : 'link.reminder');
}

interface Props {
  label: string;
  primary?: boolean;
  /** In place of the invitation or the reminder. */
  message?: string;
  onGone?: () => void;
}

/** Opens the device's share sheet, or `LinkSheet` if there is none or there is something to warn of. */
export function SendButton({ label, primary, message, onGone }: Props): VNode {
  const { room } = useVisit();
  function send(): void {
    const href = joinUrl(room);
    if (!('share' in navigator) || reachOf(href) !== 'world') openSheet('link');
    else {
      sendLink(href, message ?? messageFor(room)).then((result) => {
        if (hasGone(result)) onGone?.();
        if (result === 'copied' || result === 'failed') openSheet('link');
      });
    }
  }
  return (
    <Button primary={primary} onClick={send}>
      <span class="one-line">{label}</span>
    </Button>
  );
}

export function LinkSheet({ message, onGone }: Pick<Props, 'message' | 'onGone'>): VNode {
  const { room } = useVisit();
  const href = joinUrl(room);
  // It has done its job once the friend is here, and the clocks may be running behind it.
  const isVacant = Boolean(room.pair?.vacant);
  const wasVacant = useRef(isVacant);
  useLayoutEffect(() => {
    if (wasVacant.current && !isVacant && currentPlace().sheet === 'link') closeSheet();
    wasVacant.current = isVacant;
  }, [isVacant]);
  return (
    <Sheet name="link" title={t('link.title')}>
      <LinkToShare
        label={t(isVacant ? 'link.first' : 'link.again')}
        href={href}
        message={message ?? messageFor(room)}
        onGone={onGone}
      >
        <ReachWarning href={href} kind="room" />
      </LinkToShare>
      <p class="soft fine">{t('link.code', { join: core('home.join'), code: room.code })}</p>
    </Sheet>
  );
}
