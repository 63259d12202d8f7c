import { finale } from './en/finale';
import { translator } from './translator';

export const t = translator(finale, 'finale');
