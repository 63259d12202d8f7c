import { rated } from './en/rated';
import { translator } from './translator';

export const r = translator(rated, 'rated');
