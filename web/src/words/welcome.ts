import { welcome } from './en/welcome';
import { translator } from './translator';

export const t = translator(welcome, 'welcome');
