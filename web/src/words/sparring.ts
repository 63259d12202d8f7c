import { sparring } from './en/sparring';
import { translator } from './translator';

export const s = translator(sparring, 'sparring');
