import type { VNode } from 'preact';
import { useReply } from '../../base/engine/useReply';
import type { Rules } from '../../base/generated/rules';
import { ruleWords } from '../../words/rules';
import { movesToWin } from '../table/counting';

/** What the empty board is worth under these rules, as the solver finds it. */
export function PerfectPlay({ rules }: { rules: Rules }): VNode {
  const value = useReply('analyze', { rules })?.answer?.value;
  return (
    <p class="perfect-play" role="status">
      {value
        ? ruleWords(`perfect.${value.result}`, { count: movesToWin(value) })
        : ruleWords('perfect.solving')}
    </p>
  );
}
