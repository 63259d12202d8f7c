import type { VNode } from 'preact';
import type { Rules } from '../../base/generated/rules';
import { closeSheet, openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { ruleWords } from '../../words/rules';
import { RulePictures } from './RulePictures';

interface Props {
  rules: Rules;
  /** Whether the screen has a `HouseRulesSheet` to offer. */
  changeable?: boolean;
}

export function RulesSheet({ rules, changeable }: Props): VNode {
  return (
    <Sheet name="rules" title={t('rules.title')} wide>
      <RulePictures rules={rules} />
      <div class="row">
        {changeable && <Button onClick={() => openSheet('house')}>{t('house.title')}</Button>}
        <Button primary onClick={closeSheet}>
          {ruleWords('rules.gotIt')}
        </Button>
      </div>
    </Sheet>
  );
}
