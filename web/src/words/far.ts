import { far } from './en/far';
import { translator } from './translator';

export const t = translator(far, 'far');
