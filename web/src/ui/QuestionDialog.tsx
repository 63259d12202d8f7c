import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { closeQuestionThen, usePlace } from '../base/router';
import { useSignal } from '../base/signal';
import { t } from '../words/core';
import { Button } from './Button';
import { asked } from './question';
import { Dialog } from './Sheet';

const dismiss = (): void => closeQuestionThen(() => {});

/** Shows what `askFirst` asks. */
export function QuestionDialog(): VNode | null {
  const { isAsking } = usePlace();
  const open = useSignal(asked);
  useLayoutEffect(() => {
    // A reload or Forward must not bring a question back: what it was about may have changed.
    if (!isAsking) asked.set(null);
    else if (!asked.get()) dismiss();
  }, [isAsking]);
  if (!isAsking || !open) return null;

  const { title, text, action, refusal } = open.question;
  return (
    <Dialog title={title} onClose={dismiss}>
      <p>{text}</p>
      <div class="row">
        <Button onClick={dismiss}>{refusal ?? t('app.cancel')}</Button>
        <Button primary onClick={() => closeQuestionThen(open.act)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
