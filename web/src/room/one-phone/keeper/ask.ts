import { type Exports, respond } from '../../../base/engine/exports';
import { askServer } from '../../../base/engine/http';
import type { PartyReply, PartyRequest } from '../../../base/generated/one-device';
import { unicodeImports } from './unicode';

let compiled: Promise<WebAssembly.Module | null> | undefined;
let party: Exports | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(import.meta.env.PARTY_FILE);
  return WebAssembly.compile(await response.arrayBuffer());
}

async function instantiate(module: WebAssembly.Module): Promise<Exports> {
  const imports = unicodeImports(() => exports.memory);
  const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  return exports;
}

/** It runs on the page itself, as a request takes less than a frame or two. */
async function askDevice(request: string): Promise<PartyReply | null> {
  compiled ??= compile().catch(() => null);
  const module = await compiled;
  if (!module) return null;
  try {
    party ??= await instantiate(module);
    return JSON.parse(respond(party, request));
  } catch {
    party = undefined;
    return { fault: 'damaged' };
  }
}

/**
 * Asks `crates/party`: on the device where the build has it, and else on the server, however long
 * that takes. It gives `null` if neither can answer.
 */
export async function askParty(request: PartyRequest): Promise<PartyReply | null> {
  const text = JSON.stringify(request);
  const reply = import.meta.env.PARTY_FILE ? await askDevice(text) : null;
  if (reply || !import.meta.env.HAS_SERVER) return reply;
  const answer = await askServer<PartyReply>('internal/party', text);
  return answer && 'error' in answer ? { fault: 'damaged' } : answer;
}
