import { sharing } from './en/sharing';
import { translator } from './translator';

export const t = translator(sharing, 'sharing');
