import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Rules } from '../../base/generated/rules';
import { closeSheetThen } from '../../base/router';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { ruleWords } from '../../words/rules';
import { Diagram } from '../board/Diagram';
import { describeDrops } from './drops';
import { choicesIn, DROPS, GOALS, type HouseRules, rulesFrom } from './house-rules';
import { PerfectPlay } from './PerfectPlay';
import { pictureOf } from './pictures';

interface Props {
  rules: Rules;
  /** Whether other rules would end a game that is under way. */
  restarts?: boolean;
  onChange: (rules: Rules) => void;
}

const EXAMPLES = { tostadas: 'big', classic: 'small', tilted: 'tilted' } as const;

export function HouseRulesSheet(props: Props): VNode {
  return (
    <Sheet name="house" title={t('house.title')}>
      <Picker {...props} />
    </Sheet>
  );
}

function Picker({ rules, restarts, onChange }: Props): VNode {
  const [choices, setChoices] = useState(choicesIn(rules));
  const choose = (change: Partial<HouseRules>): void => setChoices({ ...choices, ...change });
  const chosen = rulesFrom(choices);

  function confirm(): void {
    closeSheetThen(() => chosen !== rules && onChange(chosen));
  }

  return (
    <>
      <fieldset class="stack">
        <legend>{ruleWords('house.goals')}</legend>
        {GOALS.map((goals) => (
          <Choice
            key={goals}
            group="goals"
            label={ruleWords(`house.${goals}`)}
            help={ruleWords(`house.${goals}Help`)}
            checked={choices.goals === goals}
            onChange={() => choose({ goals })}
          >
            <Diagram {...pictureOf(EXAMPLES[goals], 'good')} />
          </Choice>
        ))}
      </fieldset>
      <Choice
        label={ruleWords('house.noCenter')}
        help={ruleWords('house.noCenterHelp')}
        checked={choices.noCenter}
        onChange={(noCenter) => choose({ noCenter })}
      />
      <details open={choicesIn(rules).drops !== '' || undefined}>
        <summary>{ruleWords('house.more')}</summary>
        <fieldset class="stack">
          <legend>{ruleWords('house.drops')}</legend>
          {DROPS.map((drops) => (
            <Choice
              key={drops}
              group="drops"
              label={describeDrops(drops)}
              checked={choices.drops === drops}
              onChange={() => choose({ drops })}
            />
          ))}
        </fieldset>
      </details>
      <PerfectPlay rules={chosen} />
      <Button primary onClick={confirm}>
        {ruleWords(restarts && chosen !== rules ? 'house.restart' : 'house.use')}
      </Button>
    </>
  );
}
