import { backup } from './en/backup';
import { translator } from './translator';

export const t = translator(backup, 'backup');
