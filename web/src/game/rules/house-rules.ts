import type { Rules } from '../../base/generated/rules';
import { t } from '../../words/core';
import { listed } from '../../words/joining';

export const USUAL_RULES = 'tostadas';
export const GOALS = ['tostadas', 'classic', 'tilted'] as const;
export const DROPS = [
  '',
  'alternate',
  'alternate-1',
  'alternate-2',
  'alternate-3',
  'standard-1',
  'standard-2',
  'standard-3',
] as const;

/** The three choices that a rules string spells. What they mean is the engine's business. */
export interface HouseRules {
  goals: (typeof GOALS)[number];
  drops: (typeof DROPS)[number];
  noCenter: boolean;
}

/** Takes a rules string as the engine writes it. */
export function choicesIn(rules: Rules): HouseRules {
  const parts = rules.split(',');
  return {
    goals: GOALS.find((goals) => parts.includes(goals)) ?? 'tostadas',
    drops: DROPS.find((drops) => parts.includes(drops)) ?? '',
    noCenter: parts.includes('no-center'),
  };
}

export function rulesFrom({ goals, drops, noCenter }: HouseRules): Rules {
  return [goals, drops, noCenter && 'no-center'].filter(Boolean).join(',');
}

/** Names in a few words whatever is not usual: "only 2×2, no center". */
function describeHouseRules(rules: Rules): string {
  const { goals, drops, noCenter } = choicesIn(rules);
  const unusual = [
    goals !== 'tostadas' && goals,
    noCenter && 'noCenter',
    drops && 'drops',
  ] as const;
  return listed(unusual.flatMap((rule) => (rule ? t(`house.brief.${rule}`) : [])));
}

/** A title for somebody who was not there when the rules were chosen. */
export function titleNaming(title: string, rules: Rules): string {
  return rules === USUAL_RULES
    ? title
    : t('house.listed', { title, rules: describeHouseRules(rules) });
}

/** A screen's title, with a reminder if the rules are not the usual ones. */
export function titleUnder(title: string, rules: Rules): string {
  return rules === USUAL_RULES ? title : t('house.named', { title });
}
