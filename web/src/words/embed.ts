import { embed } from './en/embed';
import { translator } from './translator';

export const embedWords = translator(embed, 'embed');
