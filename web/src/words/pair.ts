import { pair } from './en/pair';
import { translator } from './translator';

export const t = translator(pair, 'pair');
