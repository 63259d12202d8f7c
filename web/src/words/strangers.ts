import { strangers } from './en/strangers';
import { translator } from './translator';

export const t = translator(strangers, 'strangers');
