import { link } from './en/link';
import { translator } from './translator';

export const w = translator(link, 'link');
