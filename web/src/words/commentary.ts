import { commentary } from './en/commentary';
import { translator } from './translator';

export const t = translator(commentary, 'commentary');
