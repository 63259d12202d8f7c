import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Rules } from '../../base/generated/rules';
import { closeSheetThen } from '../../base/router';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { Diagram } from '../board/Diagram';
import { choicesIn, DROPS, describeDrops, GOALS, type HouseRules, rulesFrom } from './house-rules';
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
        <legend>{t('house.goals')}</legend>
        {GOALS.map((goals) => (
          <Choice
            key={goals}
            group="goals"
            label={t(`house.${goals}`)}
            help={t(`house.${goals}Help`)}
            checked={choices.goals === goals}
            onChange={() => choose({ goals })}
          >
            <Diagram {...pictureOf(EXAMPLES[goals], 'good')} />
          </Choice>
        ))}
      </fieldset>
      <Choice
        label={t('house.noCenter')}
        help={t('house.noCenterHelp')}
        checked={choices.noCenter}
        onChange={(noCenter) => choose({ noCenter })}
      />
      <details open={choicesIn(rules).drops !== '' || undefined}>
        <summary>{t('house.more')}</summary>
        <fieldset class="stack">
          <legend>{t('house.drops')}</legend>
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
        {t(restarts && chosen !== rules ? 'house.restart' : 'house.use')}
      </Button>
    </>
  );
}
