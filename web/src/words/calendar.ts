import { calendar } from './en/calendar';
import { translator } from './translator';

export const t = translator(calendar, 'calendar');
