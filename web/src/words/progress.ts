import { progress } from './en/progress';
import { translator } from './translator';

export const t = translator(progress, 'progress');
