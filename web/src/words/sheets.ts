import { sheets } from './en/sheets';
import { translator } from './translator';

export const sheetWords = translator(sheets, 'sheets');
