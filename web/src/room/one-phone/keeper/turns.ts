// Takes the party from storage, has `crates/party` do one thing with it, and puts it back.

import type { PartyFault, PartyReply, Turn, Wish } from '../../../base/generated/one-device';
import type { FinishedGame, Refusal } from '../../../base/generated/party';
import { signal } from '../../../base/signal';
import { keepGame } from '../../../game/record/earlier';
import { displayName } from '../../visit/guests';
import { askParty } from './ask';
import { type Kept, kept, NO_PARTY, type Step } from './kept';
import { Stopwatch } from './stopwatch';

/** Every tap stores all of Undo's checkpoints, so only this much of them is kept. */
const MOST_STEP_LETTERS = 200_000;

/** The party as of the latest turn. */
export const latest = signal<Turn | null>(null);
/** Why the party cannot go on, if it cannot. */
export const fault = signal<PartyFault | 'unavailable' | null>(null);

let queue: Promise<unknown> = Promise.resolve();
/** The time for which the board has been on screen, and that no turn has counted yet. */
const watched = new Stopwatch();
let flag = 0;

/** Asks about the party as it is stored, and changes nothing. */
export async function consult(wish: Wish, elapsed = 0): Promise<PartyReply | null> {
  const reply = await askParty({ saved: kept.get().saved, now: Date.now(), elapsed, wish });
  if (reply && !('fault' in reply)) return reply;
  fault.set(reply?.fault ?? 'unavailable');
  return null;
}

/** The reason for a reply that is not what was wished for. */
export function refusalIn(reply: PartyReply | null): Refusal {
  return reply && 'refusal' in reply ? reply.refusal : { code: 'bad_command' };
}

/** Has a wish granted, after those before it. It gives the reason if that changed nothing. */
export function takeTurn(wishFor: (party: Kept) => Wish | null): Promise<Refusal | null> {
  const own = queue.then(() => run(wishFor));
  queue = own;
  return own;
}

async function run(wishFor: (party: Kept) => Wish | null): Promise<Refusal | null> {
  kept.refresh();
  const [before, elapsed] = [kept.get(), watched.read()];
  const wish = wishFor(before);
  if (!wish) return { code: 'stale' };
  const reply = await consult(wish, elapsed);
  kept.refresh();
  // Another tab has had a turn meanwhile.
  if (kept.get() !== before) return run(wishFor);
  if (!reply || !('party' in reply)) return refusalIn(reply);

  const turn = reply.party;
  watched.deduct(elapsed);
  latest.set(turn);
  if (!isShown(before)) kept.set(after(before, wish, turn));
  for (const game of turn.finished) keepAmongEarlier(game);
  clearTimeout(flag);
  if (turn.due !== null && watched.isRunning) flag = setTimeout(look, turn.due);
  return turn.refusal;
}

/** Whether the latest turn is of this very party. */
export function isShown({ saved }: Kept): boolean {
  const shown = latest.get()?.saved;
  const progress = (of: typeof saved | undefined): string =>
    JSON.stringify([of?.games, of?.thought]);
  return shown?.state === saved?.state && progress(shown) === progress(saved);
}

function after(before: Kept, wish: Wish, turn: Turn): Kept {
  const { saved, finished, checkpoint, welcome, refusal } = turn;
  const kind = typeof wish === 'string' ? wish : Object.keys(wish)[0];
  let { history, steps } = kind === 'begin' ? NO_PARTY : before;
  if (kind === 'undo' && !refusal) {
    history = history.slice(0, steps[steps.length - 1]?.games);
    steps = steps.slice(0, -1);
  }
  if (checkpoint) {
    const [undoes, text] = checkpoint;
    steps = latestOf([...steps, { undoes, checkpoint: text, games: history.length }]);
  }
  const { party, guests } = welcome.room;
  // Whoever goes home is set to sit out, since that keeps their place in the standings.
  const names = guests
    .filter(({ departure, watching }) => !departure && !watching)
    .map(({ name }) => name);
  return {
    saved,
    isOver: party.phase === 'over',
    names,
    history: [...history, ...finished],
    steps,
  };
}

function latestOf(steps: Step[]): Step[] {
  let letters = steps.reduce((sum, { checkpoint }) => sum + checkpoint.length, 0);
  return steps.filter(({ checkpoint }) => {
    const fits = letters <= MOST_STEP_LETTERS;
    letters -= checkpoint.length;
    return fits;
  });
}

function keepAmongEarlier({ rules, moves, players, ending }: FinishedGame): void {
  const names = { x: displayName(players.x), o: displayName(players.o) };
  keepGame({ game: { rules, moves }, names, starter: 'gold', ending });
}

export function look(): Promise<unknown> {
  return takeTurn(({ saved }) => saved && 'look');
}

/** Shows what another tab has done, whose turn has counted the time so far. */
export function catchUp(): void {
  watched.deduct(watched.read());
  look();
}

/** Says whether the board is on screen, which is the only time that its clocks run. */
export function setWatched(isWatched: boolean): void {
  watched.setRunning(isWatched);
  look();
}
