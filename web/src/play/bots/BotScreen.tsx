import type { VNode } from 'preact';
import { usePlace } from '../../base/router';
import { BotGame } from './BotGame';
import { isGameLink, LinkedGame } from './LinkedGame';
import './bots.css';

/** `#/bot`: the saved game against a bot, or first the one that the link describes. */
export function BotScreen(): VNode {
  const { query } = usePlace();
  return isGameLink(query) ? <LinkedGame query={query} /> : <BotGame />;
}
