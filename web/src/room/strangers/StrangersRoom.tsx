import type { VNode } from 'preact';
import { Waiting } from '../../ui/Waiting';

/** The room of two who have been paired by the server. */
export function StrangersRoom(): VNode {
  return <Waiting />;
}
