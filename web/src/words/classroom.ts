import { classroom } from './en/classroom';
import { translator } from './translator';

export const t = translator(classroom, 'classroom');
