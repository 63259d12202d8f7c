import { reach } from './en/reach';
import { translator } from './translator';

export const t = translator(reach, 'reach');
