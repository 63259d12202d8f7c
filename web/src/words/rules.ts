import { rules } from './en/rules';
import { translator } from './translator';

export const ruleWords = translator(rules, 'rules');
