import type { VNode } from 'preact';
import { useReply } from '../../base/engine/useReply';
import type { Value } from '../../base/generated/engine';
import type { Rules } from '../../base/generated/rules';
import { t } from '../../words/core';

/** The winner's moves until the end, which is how people count. */
export function movesIn(value: Value): number {
  return value.result === 'draw' ? 0 : Math.ceil(value.plies / 2);
}

/** What the empty board is worth under these rules, as the solver finds it. */
export function PerfectPlay({ rules }: { rules: Rules }): VNode {
  const value = useReply('analyze', { rules })?.answer?.value;
  return (
    <p class="perfect-play" role="status">
      {value ? t(`perfect.${value.result}`, { count: movesIn(value) }) : t('perfect.solving')}
    </p>
  );
}
