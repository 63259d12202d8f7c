import { drills } from './en/drills';
import { translator } from './translator';

export const t = translator(drills, 'drills');
