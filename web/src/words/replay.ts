import { replay } from './en/replay';
import { translator } from './translator';

export const replayWords = translator(replay, 'replay');
