import type { Code } from '../base/generated/party';
import { signal } from '../base/signal';

/** The party that this tab was last in, as a guest or a host, unless they have left it for good. */
export const currentParty = signal<Code | null>(null);
