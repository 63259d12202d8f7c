import { characters } from './en/characters';
import { translator } from './translator';

export const t = translator(characters, 'characters');
