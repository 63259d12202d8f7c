import { hands } from './en/hands';
import { translator } from './translator';

export const t = translator(hands, 'hands');
