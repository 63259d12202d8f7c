import { sayings } from './en/sayings';
import { translator } from './translator';

export const says = translator(sayings, 'sayings');
