import type { SavedParty, Undoable } from '../../../base/generated/one-device';
import type { Boards, FinishedGame, Plan } from '../../../base/generated/party';
import {
  type Check,
  isCount,
  isFlag,
  isText,
  listOf,
  oneOf,
  orNull,
  shaped,
} from '../../../base/storage/checks';
import { stored } from '../../../base/storage/stored';

/** One thing that Undo can take back. */
export interface Step {
  undoes: Undoable;
  checkpoint: string;
  /** How many games had been finished before it. */
  games: number;
}

export interface Kept {
  saved: SavedParty | null;
  isOver: boolean;
  /** Its guests, to offer for the next party. */
  names: string[];
  history: FinishedGame[];
  /** The oldest first. */
  steps: Step[];
}

/** For what only the party's own code reads, and judges. */
const isObject = ((value) => typeof value === 'object' && value !== null) as Check<never>;

export const NO_PARTY: Kept = { saved: null, isOver: false, names: [], history: [], steps: [] };

/** The party on this phone. It is one entry, so that no part of it is ever saved without the rest. */
export const kept = stored<Kept>({
  name: 'party',
  check: shaped({
    saved: orNull(shaped<SavedParty>({ state: isText, games: listOf(isObject), thought: isCount })),
    isOver: isFlag,
    names: listOf(isText),
    history: listOf(isObject),
    steps: listOf(shaped<Step>({ undoes: isObject, checkpoint: isText, games: isCount })),
  }),
  fresh: NO_PARTY,
});

export const FORMATS = [
  'winner_stays',
  'knockout',
  'round_robin',
  'swiss',
] as const satisfies Plan['kind'][];

export type Format = (typeof FORMATS)[number];

interface Draft {
  names: string[];
  format: Format;
  boards: Boards;
  evenOut: boolean;
}

/** The set-up as far as it has come. All but the names stays for the next one. */
export const draft = stored<Draft>({
  name: 'party-setup',
  check: shaped({
    names: listOf(isText),
    format: oneOf(...FORMATS),
    boards: shaped<Boards>({ paper: isCount, device: isFlag }),
    evenOut: isFlag,
  }),
  fresh: { names: [], format: 'winner_stays', boards: { paper: 0, device: true }, evenOut: false },
});
