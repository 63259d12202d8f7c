import type { VNode } from 'preact';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/progress';

export function Progress(): VNode {
  return <Waiting title={t('title')} />;
}
