import { lobby } from './en/lobby';
import { translator } from './translator';

export const t = translator(lobby, 'lobby');
