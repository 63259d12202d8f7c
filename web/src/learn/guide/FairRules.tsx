import type { VNode } from 'preact';
import { useReply } from '../../base/engine/useReply';
import type { Rules } from '../../base/generated/rules';
import { GOALS, rulesFrom } from '../../game/rules/house-rules';
import { movesToWin } from '../../game/table/counting';
import { t } from '../../words/guide';
import { ruleWords } from '../../words/rules';

/** What perfect play gives under the main house rules, straight from the solver. */
export function FairRules(): VNode {
  return (
    <table class="fair-rules">
      <thead>
        <tr>
          <th scope="col">{t('fair.squares')}</th>
          <th scope="col">{t('fair.anywhere')}</th>
          <th scope="col">{ruleWords('house.noCenter')}</th>
        </tr>
      </thead>
      <tbody>
        {GOALS.map((goals) => (
          <tr key={goals}>
            <th scope="row">{ruleWords(`house.${goals}`)}</th>
            <Result rules={rulesFrom({ goals, drops: '', noCenter: false })} />
            <Result rules={rulesFrom({ goals, drops: '', noCenter: true })} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Result({ rules }: { rules: Rules }): VNode {
  const value = useReply('analyze', { rules })?.answer?.value;
  return (
    <td class={value?.result}>
      {value && t(`fair.${value.result}`, { count: movesToWin(value) })}
    </td>
  );
}
