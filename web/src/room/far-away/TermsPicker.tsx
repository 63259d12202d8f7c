import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Terms, TimeControl } from '../../base/generated/party';
import { closeSheetThen, openSheet } from '../../base/router';
import { HouseRulesSheet } from '../../game/rules/HouseRulesSheet';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Icon } from '../../ui/Icon';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/pair';
import { t as words } from '../../words/room';
import { CLOCKS, describeClock } from '../widgets/clocks';
import { describeRules } from './terms';
import './far-away.css';

/** The rules and the clocks, each of which opens its sheet among the `TermsSheets`. */
export function TermsRows({ terms }: { terms: Terms }): VNode {
  const row = (sheet: string, label: string, value: string): VNode => (
    <Button onClick={() => openSheet(sheet)}>
      <span>
        <small>{label}</small> {value}
      </span>
      <Icon name="next" />
    </Button>
  );
  return (
    <div class="terms-rows">
      {row('house', t('terms.rules'), describeRules(terms.rules))}
      {row('clocks', words('clocks.title'), describeClock(terms.clock))}
    </div>
  );
}

interface Props {
  terms: Terms;
  /** Called once the sheet has closed, if anything is different. */
  onChange: (terms: Terms) => void;
}

export function TermsSheets({ terms, onChange }: Props): VNode {
  return (
    <>
      <HouseRulesSheet rules={terms.rules} onChange={(rules) => onChange({ ...terms, rules })} />
      <Sheet name="clocks" title={words('clocks.title')}>
        <ClockPicker terms={terms} onChange={onChange} />
      </Sheet>
    </>
  );
}

function ClockPicker({ terms, onChange }: Props): VNode {
  const [clock, setClock] = useState(terms.clock);
  const isChosen = (other: TimeControl | null): boolean => other?.seconds === clock?.seconds;
  const confirm = (): void =>
    closeSheetThen(() => isChosen(terms.clock) || onChange({ ...terms, clock }));
  return (
    <>
      <fieldset class="stack">
        <legend>{t('terms.clocksHelp')}</legend>
        {CLOCKS.map((it) => (
          <Choice
            key={it?.seconds ?? 0}
            group="clock"
            label={describeClock(it)}
            help={it ? words('clocks.free', { count: it.free_seconds }) : undefined}
            checked={isChosen(it)}
            onChange={() => setClock(it)}
          />
        ))}
      </fieldset>
      <Button primary onClick={confirm}>
        {t('terms.use')}
      </Button>
    </>
  );
}
