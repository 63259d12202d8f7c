import type { VNode } from 'preact';
import { Trouble } from '../../game/trouble/Trouble';
import { t } from '../../words/classroom';
import { t as core } from '../../words/core';
import { MOST_PUZZLES, SETS } from './links';

export function DamagedSet(): VNode {
  const text = t('damaged', { sets: SETS, most: MOST_PUZZLES });
  return <Trouble title={core('trouble.link')} text={text} />;
}
