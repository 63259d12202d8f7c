import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { copyText } from '../../ui/clipboard';
import { LinkField } from '../../ui/LinkField';
import { ReachWarning } from '../../ui/ReachWarning';
import { Sheet } from '../../ui/Sheet';
import { sendLink, withMessage } from '../../ui/send';
import { w } from '../../words/link';
import { t } from '../../words/sharing';
import type { Sender } from './useSending';

/** The link itself, with every way to pass it on. */
export function LinkSheet({ sender: { href, message, result, note } }: { sender: Sender }): VNode {
  const canShare = 'share' in navigator;
  const copy = async (): Promise<void> =>
    note((await copyText(withMessage(href, message))) ? 'copied' : 'failed');
  return (
    <Sheet name="link" title={w('link.title')}>
      <LinkField
        label={w('link.label')}
        href={href}
        selected={result === 'failed'}
        onCopy={() => note('copied')}
      />
      {result === 'failed' && <p role="alert">{t('link.copyByHand')}</p>}
      <ReachWarning href={href} kind="link" />
      <div class="row">
        <Button primary={!canShare} onClick={copy}>
          {t('link.copy')}
        </Button>
        {canShare && (
          <Button primary onClick={() => void sendLink(href, message).then(note)}>
            {t('send')}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
