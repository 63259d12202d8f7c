import type { VNode } from 'preact';
import { t } from '../words/core';
import { Button } from './Button';

/** The way on from trouble that only a fresh page can mend. */
export function ReloadButton(): VNode {
  return (
    <Button primary onClick={() => location.reload()}>
      {t('trouble.reload')}
    </Button>
  );
}
