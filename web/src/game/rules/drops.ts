import { ruleWords } from '../../words/rules';
import type { HouseRules } from './house-rules';

export function describeDrops(drops: HouseRules['drops']): string {
  const [kind, count] = drops.split('-');
  if (!count) return ruleWords(kind ? 'house.alternate' : 'house.own');
  return ruleWords(kind === 'alternate' ? 'house.alternateSome' : 'house.standardSome', {
    count: Number(count),
  });
}
