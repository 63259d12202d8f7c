import type { Command, Plan, Refusal, TableView, Welcome } from '../../src/base/generated/party';
import type { Side } from '../../src/base/generated/rules';
import { expect } from './test';

/** Short games, by who wins them. Both keep to `no-center`. */
export const WON_BY: Record<Side, string> = {
  x: 'b2 a1 d2 a2 b4 e5 d4',
  o: 'a1 b2 a2 c3 c1 d4 e1 e5',
};

/** A page of Playwright's, or a browser of `web/browsers`. */
interface Tab {
  goto(url: string): Promise<unknown>;
  evaluate<Result, Argument>(
    inPage: (argument: Argument) => Promise<Result>,
    argument?: Argument,
  ): Promise<Result>;
}

interface Hello {
  token?: string;
  host_key?: string;
}

/** Runs in the page. Each sender keeps one socket, and opens another if that has closed. */
async function sendInPage({ code, steps }: { code: string; steps: [Hello, Command][] }) {
  const kept = window as { sockets?: Map<string, WebSocket>; lastId?: number };
  kept.sockets ??= new Map();
  for (const [hello, command] of steps) {
    const sender = `${code} ${hello.token ?? hello.host_key}`;
    let socket = kept.sockets.get(sender) as WebSocket;
    if (socket?.readyState !== WebSocket.OPEN) {
      socket = new WebSocket(`${location.origin.replace('http', 'ws')}/api/rooms/${code}/socket`);
      kept.sockets.set(sender, socket);
      await new Promise((onopen, onerror) => Object.assign(socket, { onopen, onerror }));
      socket.send(JSON.stringify({ type: 'hello', protocol: 1, ...hello }));
    }
    const id = (kept.lastId ?? 0) + 1;
    kept.lastId = id;
    socket.send(JSON.stringify({ type: 'command', id, command }));
    const refusal = await new Promise<Refusal | null>((settle, fail) => {
      socket.onclose = () => fail(new Error(`the socket closed during ${command.type}`));
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.type === 'answer' && message.id === id) settle(message.refusal);
      };
    });
    socket.onmessage = null;
    if (refusal && refusal.code !== 'unchanged') {
      return { command, refusal };
    }
  }
  return null;
}

/** Runs in the page. */
function lookInPage({ code, protocol }: { code: string; protocol: number }) {
  return new Promise<Welcome>((settle, fail) => {
    const socket = new WebSocket(
      `${location.origin.replace('http', 'ws')}/api/rooms/${code}/socket`,
    );
    socket.onerror = fail;
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', protocol }));
    socket.onmessage = ({ data }) => {
      settle(JSON.parse(data));
      socket.close();
    };
  });
}

/** All that the server of a page tells of a room now. */
export const lookAt = (page: Tab, code: string, protocol = 1) =>
  page.evaluate(lookInPage, { code, protocol });

/** A room's host and guests as bare WebSockets, all in one page, so that dozens cost little. */
export class Guests {
  readonly tokens = new Map<number, string>();

  private constructor(
    private readonly page: Tab,
    readonly code: string,
    readonly hostKey: string,
  ) {}

  /** Makes a room as it comes, or one that `waits` for “Everybody’s in”. */
  static async open(page: Tab, { waits = false } = {}) {
    await page.goto('./icon.svg');
    const { code, host_key } = await page.evaluate(
      async (path) => {
        const response = await fetch(path, { method: 'POST' });
        return response.json();
      },
      waits ? 'api/rooms?gather=true' : 'api/rooms',
    );
    return new Guests(page, code, host_key);
  }

  /** Makes a room for two, which has no host. */
  static async pair(page: Tab) {
    const { code } = await page.evaluate(async () => {
      const body = JSON.stringify({ rules: 'tostadas', clock: null });
      const headers = { 'content-type': 'application/json' };
      return (await fetch('api/pairs', { method: 'POST', headers, body })).json();
    });
    return new Guests(page, code, '');
  }

  /** Makes a room, with no clocks and no limit, so that a slow machine loses no game. */
  static async gather(page: Tab) {
    const guests = await Guests.open(page);
    await guests.host({ type: 'set_clock', clock: null }, { type: 'set_limit', seconds: null });
    return guests;
  }

  private async run(steps: [Hello, Command][]) {
    expect(await this.page.evaluate(sendInPage, { code: this.code, steps })).toBeNull();
  }

  host(...commands: Command[]) {
    return this.run(commands.map((command) => [{ host_key: this.hostKey }, command]));
  }

  /** Sends each guest's command in turn. None may be refused. */
  send(...steps: [number, Command][]) {
    return this.run(steps.map(([guest, command]) => [{ token: this.tokens.get(guest) }, command]));
  }

  /** Protocol 1 has every table, and protocol 2 the teams. */
  look(protocol = 1) {
    return lookAt(this.page, this.code, protocol);
  }

  /** Gives the new guests' numbers. */
  async join(...names: string[]) {
    const tokens = names.map(() => crypto.randomUUID());
    await this.run(names.map((name, at) => [{ token: tokens[at] }, { type: 'join', name }]));
    const ids = (await this.look()).room.guests.slice(-names.length).map(({ id }) => id);
    for (const [at, id] of ids.entries()) this.tokens.set(id, tokens[at]);
    return ids;
  }

  async start(plan: Plan) {
    await this.host({ type: 'start', party: (await this.look()).room.party.number, plan });
  }

  async end() {
    await this.host({ type: 'end', party: (await this.look()).room.party.number });
  }

  /** Waits until every table is calling its players, and gives the tables. */
  async called() {
    let tables: TableView[] = [];
    await expect
      .poll(async () => {
        ({ tables } = await this.look());
        return tables.length > 0 && tables.every(({ pace }) => pace?.call);
      })
      .toBe(true);
    return tables;
  }

  ready(...tables: TableView[]) {
    const steps = tables.flatMap(({ at, players }) =>
      [players.x, players.o].map((guest): [number, Command] => [
        guest,
        { type: 'ready', game: at.game },
      ]),
    );
    return this.send(...steps);
  }

  /** Plays some of a game's moves: those from ply `from` up to ply `to`. */
  play({ at, players }: TableView, moves: string, from = 0, to?: number) {
    const steps = moves
      .split(' ')
      .map((move, ply): [number, Command] => [
        ply % 2 === 0 ? players.x : players.o,
        { type: 'move', at: { ...at, ply }, move },
      ]);
    return this.send(...steps.slice(from, to));
  }
}
