import { teams } from './en/teams';
import { translator } from './translator';

export const t = translator(teams, 'teams');
