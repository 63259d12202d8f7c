import type { VNode } from 'preact';
import { Waiting } from '../../ui/Waiting';

/** The room of two friends. */
export function PairRoom(): VNode {
  return <Waiting />;
}
