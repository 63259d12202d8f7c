import type { RoomView, Terms } from '../../base/generated/party';
import type { Rules } from '../../base/generated/rules';
import { describeDrops } from '../../game/rules/drops';
import { choicesIn, USUAL_RULES } from '../../game/rules/house-rules';
import { sentences } from '../../words/joining';
import { t } from '../../words/pair';
import { ruleWords } from '../../words/rules';

export const USUAL_TERMS: Terms = { rules: USUAL_RULES, clock: null };

/** Those of the games to come. */
export function termsOf({ settings: { rules, clock } }: RoomView): Terms {
  return { rules, clock };
}

/** The same text for the same terms. */
export function spell({ rules, clock }: Terms): string {
  return clock ? `${rules} ${clock.seconds}+${clock.free_seconds}` : rules;
}

/** All that is not usual, for somebody who was not there when it was chosen. */
export function describeRules(rules: Rules): string {
  if (rules === USUAL_RULES) return t('terms.usual');
  const { goals, drops, noCenter } = choicesIn(rules);
  return sentences(
    goals !== 'tostadas' && t(`terms.${goals}`),
    noCenter && ruleWords('house.noCenter'),
    drops && `${ruleWords('house.drops')} ${describeDrops(drops)}`,
  );
}
