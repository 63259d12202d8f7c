import type { VNode } from 'preact';
import { unreachable } from '../base/engine/http';
import { useSignal } from '../base/signal';
import { storageTrouble } from '../base/storage/stored';
import { t } from '../words/core';
import { Button } from './Button';

/** News about the connection and the storage. It floats, so that the board stays where it is. */
export function Notices(): VNode {
  const offline = useSignal(unreachable);
  const trouble = useSignal(storageTrouble);
  return (
    <div class="notices" role="alert">
      {offline && <p class="notice">{t('notice.offline')}</p>}
      {trouble && (
        <p class="notice">
          {t(`notice.${trouble}`)}
          <Button onClick={() => storageTrouble.set(null)}>{t('app.ok')}</Button>
        </p>
      )}
    </div>
  );
}
