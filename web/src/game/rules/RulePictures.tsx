import type { VNode } from 'preact';
import type { Rules } from '../../base/generated/rules';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/core';
import { ruleWords } from '../../words/rules';
import { Diagram } from '../board/Diagram';
import { describeDrops } from './drops';
import { choicesIn, type HouseRules } from './house-rules';
import { DROPPING, PICTURED, pictureOf, SLIDING } from './pictures';
import './rules.css';

/** The whole game in pictures, under the given rules. It fits one phone screen. */
export function RulePictures({ rules }: { rules: Rules }): VNode {
  const { goals, drops, noCenter } = choicesIn(rules);
  return (
    <div class="rule-pictures">
      <RuleSteps />
      <RuleShapes goals={goals} />
      {(noCenter || drops) && (
        <p class="rule-extras">
          {noCenter && t('refused.center')}{' '}
          {drops && `${ruleWords('house.drops')} ${describeDrops(drops)}`}
        </p>
      )}
    </div>
  );
}

export function RuleSteps(): VNode {
  return (
    <ol class="rule-steps">
      <li>
        <Diagram {...DROPPING} />
        {ruleWords('rules.drop')}
      </li>
      <li>
        <Diagram {...SLIDING} />
        {ruleWords('rules.slide')}
      </li>
    </ol>
  );
}

export function RuleShapes({ goals }: Pick<HouseRules, 'goals'>): VNode {
  return (
    <>
      {(['wins', 'misses'] as const).map((group) => (
        <section key={group} class={`rule-shapes ${group}`}>
          <h2>
            <Icon name={group === 'wins' ? 'yes' : 'close'} />
            {ruleWords(`rules.${group}`)}
          </h2>
          <div class="row">
            {PICTURED[goals][group].map((name) => (
              <figure key={name}>
                <Diagram {...pictureOf(name, group === 'wins' ? 'good' : 'miss')} />
                <figcaption>{ruleWords(`rules.${name}`)}</figcaption>
              </figure>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
