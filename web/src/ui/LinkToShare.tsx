import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../words/sharing';
import { Button } from './Button';
import { copyText } from './clipboard';
import { LinkField } from './LinkField';
import { hasGone, type Sending, sendLink, withMessage } from './send';

interface Props {
  label: string;
  href: string;
  /** Goes with the link when it is sent. */
  message?: string;
  /** Something else on its screen is the obvious thing to do. */
  secondary?: boolean;
  /** It has been sent or copied. */
  onGone?: () => void;
  /** What to know first, such as a `ReachWarning`. */
  children?: ComponentChildren;
}

/** A link with every way to pass it on that this browser has. */
export function LinkToShare({ label, href, message, secondary, onGone, children }: Props): VNode {
  const [sending, setSending] = useState<Sending | null>(null);
  function note(result: Sending): void {
    setSending(result);
    if (hasGone(result)) onGone?.();
  }
  const copy = async (): Promise<void> =>
    note((await copyText(withMessage(href))) ? 'copied' : 'failed');
  return (
    <div class="stack">
      <LinkField label={label} href={href} selected={sending === 'failed'} onCopy={onGone} />
      {children}
      <div class="row" aria-live="polite">
        <Button primary={!secondary} onClick={copy}>
          {t(sending === 'copied' ? 'copied' : 'link.copy')}
        </Button>
        {'share' in navigator && (
          // Some share sheets never answer, and the button must not wait for them.
          <Button onClick={() => void sendLink(href, message).then(note)}>{t('send')}</Button>
        )}
      </div>
      {sending === 'failed' && <p role="alert">{t('link.copyByHand')}</p>}
    </div>
  );
}
