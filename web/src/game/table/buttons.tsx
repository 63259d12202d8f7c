import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { t } from '../../words/core';

export function RulesButton(): VNode {
  return <Button onClick={() => openSheet('rules')}>{t('game.rules')}</Button>;
}

export function MoreButton(): VNode {
  return <Button onClick={() => openSheet('more')}>{t('game.more')}</Button>;
}
