// A history of games that the engine really plays, as a person with a blind spot would.

import type { Page } from '@playwright/test';
import type { Family, Level, Threat } from '../../src/base/generated/engine';
import type { Side, View } from '../../src/base/generated/rules';

export const DAY_MS = 24 * 60 * 60 * 1000;
/** A game that gets this far is agreed drawn. */
const LONGEST = 60;
/** The person sees one in so many threats of the shape that they are blind to. */
const SEES_ONE_IN = 4;

/** What the person's play of one game is like. */
export interface Person {
  /** A rating. */
  strength: number;
  blindTo: Family;
}

function familyOf({ goal: { shape } }: Threat): Family {
  if (shape.kind === 'square') return shape.size === 2 ? 'small_square' : 'big_square';
  return shape.kind === 'row' || shape.kind === 'column' ? 'line' : shape.kind;
}

export class Script {
  /** The threats of their blind shape that the person has met. */
  private met = 0;

  constructor(private readonly url: string) {}

  private async ask(kind: string, question: object) {
    const body = JSON.stringify({ [kind]: question });
    const reply = await (
      await fetch(`${this.url}internal/engine`, { method: 'POST', body })
    ).json();
    if (reply.error) throw new Error(`${body}: ${reply.error.message}`);
    return reply[kind];
  }

  /** Padrón's move at the person's strength, unless a threat stands: then it goes by the shape. */
  async choose(moves: string[], { strength, blindTo }: Person, seed: number): Promise<string> {
    const game = { rules: 'tostadas', moves };
    const { move } = await this.ask('peer_move', { game, strength, seed });
    const { threats, wins } = await this.ask('threats', game);
    if (wins.length > 0 || threats.length === 0) return move;
    const sees = familyOf(threats[0]) !== blindTo || ++this.met % SEES_ONE_IN === 0;
    const fits = (option: string) => option.endsWith(threats[0].move.slice(-2)) === sees;
    if (fits(move)) return move;
    const { position } = (await this.ask('game', game)).view;
    const ranked: { move: string }[] = (await this.ask('analyze', { position })).moves;
    return ranked.find((option) => fits(option.move))?.move ?? move;
  }

  /** Plays one game, and gives it as the history holds it before anything has judged it. */
  async play(person: Person, level: Level, seed: number, time: number) {
    const side: Side = seed % 2 === 0 ? 'x' : 'o';
    const moves: string[] = [];
    const game = { rules: 'tostadas', moves };
    let view: View = (await this.ask('game', game)).view;
    while (!view.outcome && moves.length < LONGEST) {
      const isOwn = view.chooser === side;
      const bot = async () => (await this.ask('bot_move', { game, level, seed })).move;
      moves.push(await (isOwn ? this.choose(moves, person, seed) : bot()));
      view = (await this.ask('game', game)).view;
    }
    const winner = view.outcome?.result === 'win' && view.outcome.winner;
    const end = winner ? `${winner === 'x' ? '1-0' : '0-1'}.goal` : 'draw.agreement';
    const rival = `${side === 'x' ? 'o' : 'x'}=${level[0].toUpperCase()}${level.slice(1)}`;
    const query = `${rival}&rules=tostadas&moves=${moves.join('.')}&end=${end}`;
    return { id: `bot-${seed}`, time, query, side, opponent: { kind: 'bot', level }, counts: true };
  }
}

/** Waits until the page has had every game appraised, rated and added up. */
export async function caughtUp(page: Page, timeout?: number) {
  const isDone = () => {
    const read = (name: string) => JSON.parse(localStorage[`tostadas:${name}`] ?? '{}');
    const { isBehind, rating } = read('standing');
    return rating && !isBehind && read('history').games.every((it: object) => 'appraisal' in it);
  };
  await page.waitForFunction(isDone, null, { timeout, polling: 100 });
}
