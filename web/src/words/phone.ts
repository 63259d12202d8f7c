import { phone } from './en/phone';
import { translator } from './translator';

export const t = translator(phone, 'phone');
