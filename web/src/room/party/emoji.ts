import type { Reaction } from '../../base/generated/party';

export const EMOJI: Record<Reaction, string> = {
  clap: '👏',
  laugh: '😂',
  wow: '😮',
  scream: '😱',
  fire: '🔥',
  heart: '❤️',
};
