import type {
  Command,
  Farewell,
  Following,
  Refusal,
  ServerMessage,
  TableId,
  Token,
} from '../../base/generated/party';
import { signal } from '../../base/signal';
import { applyMessage, isAfterGap, type RoomState } from './state';
import type { Channel, Transport } from './transport';

const PROTOCOL = 2;
/** Keeps a fast scroll through the lobby well within the server's limit on messages. */
const FOLLOW_LIMIT = { most: 5, periodMs: 500 };

/** Why a command did nothing, or may have done nothing: `offline` is the client's own code. */
export type Failure = Refusal | { code: 'offline' };

export interface Status {
  /** `down` comes back by itself, and `stopped` only through `open`. */
  phase: 'connecting' | 'up' | 'down' | 'stopped';
  /** What the server said when it last hung up, if anything. */
  farewell: Farewell | null;
}

export interface Credentials {
  token?: Token;
  host_key?: Token;
}

interface Unanswered {
  command: Command;
  settle: (failure: Failure | null) => void;
}

/** These say that what was asked for is so already, as when a command is sent twice. */
const ALREADY_SO: Refusal['code'][] = ['repeat', 'unchanged', 'already_joined'];

/** A command that names its moment can do no harm by coming twice or late. Nor can `join`. */
function canWait(command: Command): boolean {
  if (command.type === 'for') return canWait(command.command);
  return 'at' in command || 'game' in command || command.type === 'join';
}

/** One page's link to a room: what it knows, and its way to send commands. */
export class Connection {
  /** `null` until the first welcome. It keeps the last that was known through an outage. */
  readonly state = signal<RoomState | null>(null);
  readonly status = signal<Status>({ phase: 'connecting', farewell: null });
  private readonly channel: Channel;
  private readonly unanswered = new Map<number, Unanswered>();
  private readonly listeners = new Set<(message: ServerMessage) => void>();
  private readonly wishes = new Set<TableId[]>();
  /** What the server was last asked to follow, as JSON. */
  private asked = '';
  private recentAsks = 0;
  /** From a gap until the welcome that mends it, the answers that the state does not show yet. */
  private early: ServerMessage[] | null = null;
  private lastId = 0;

  constructor(transport: Transport, credentials: Credentials) {
    this.channel = transport({
      onOpen: () => this.greet(credentials),
      onMessage: (message) => this.receive(message),
      onDrop: (farewell, final) => this.drop(farewell, final),
    });
  }

  open(): void {
    this.status.set({ phase: 'connecting', farewell: null });
    this.channel.open();
  }

  close(): void {
    this.channel.close();
  }

  /**
   * Gives `null` once the command is obeyed and the state shows it. A command about a game waits
   * out an outage and is sent again; any other fails as `offline`.
   */
  send(command: Command): Promise<Failure | null> {
    const isUp = this.status.get().phase === 'up';
    if (!isUp && !canWait(command)) return Promise.resolve({ code: 'offline' });
    return new Promise((settle) => {
      const id = ++this.lastId;
      this.unanswered.set(id, { command, settle });
      if (isUp) this.channel.send({ type: 'command', id, command });
    });
  }

  /** Hears each message after the state has taken it in. The result stops the listening. */
  listen(listener: (message: ServerMessage) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Adds to what the page follows. The result takes the wish back. */
  follow(wish: TableId[]): () => void {
    // Not at once, since one component often takes a table over from another in the same render.
    const askSoon = (): void => queueMicrotask(() => this.ask());
    this.wishes.add(wish);
    askSoon();
    return () => {
      this.wishes.delete(wish);
      askSoon();
    };
  }

  private following(): Following {
    const tables = [...new Set([...this.wishes].flat())].sort((a, b) => a - b);
    return { tables, screen: false };
  }

  private ask(): void {
    const following = this.following();
    if (this.recentAsks >= FOLLOW_LIMIT.most || JSON.stringify(following) === this.asked) return;
    this.asked = JSON.stringify(following);
    this.channel.send({ type: 'follow', ...following });
    this.recentAsks++;
    setTimeout(() => {
      this.recentAsks--;
      this.ask();
    }, FOLLOW_LIMIT.periodMs);
  }

  private greet(credentials: Credentials): void {
    const follow = this.following();
    const hello = { type: 'hello', protocol: PROTOCOL, ...credentials, follow } as const;
    this.asked = JSON.stringify(follow);
    this.early = null;
    this.channel.send(hello);
  }

  private receive(message: ServerMessage): void {
    if (!this.early && isAfterGap(this.state.get(), message)) {
      this.early = [];
      this.channel.send({ type: 'refresh' });
    }
    if (!this.early) this.take(message);
    else if (message.type === 'answer') this.early.push(message);
    else if (message.type === 'welcome') {
      const messages = [message, ...this.early];
      this.early = null;
      for (const it of messages) this.take(it);
    }
  }

  private take(message: ServerMessage): void {
    this.state.set(applyMessage(this.state.get(), message, performance.now()));
    if (message.type === 'welcome' && this.status.get().phase !== 'up') {
      for (const [id, { command }] of this.unanswered) {
        this.channel.send({ type: 'command', id, command });
      }
      this.status.set({ phase: 'up', farewell: null });
    } else if (message.type === 'answer') {
      const { id, refusal } = message;
      this.settle(id, refusal && !ALREADY_SO.includes(refusal.code) ? refusal : null);
    }
    for (const listener of [...this.listeners]) listener(message);
  }

  private drop(farewell: Farewell | null, final: boolean): void {
    // A command that made the server hang up would do so again.
    const isToBlame = farewell === 'bad_message' || farewell === 'too_large';
    for (const [id, { command }] of this.unanswered) {
      if (isToBlame) this.settle(id, { code: 'bad_command' });
      else if (final || !canWait(command)) this.settle(id, { code: 'offline' });
    }
    this.status.set({ phase: final ? 'stopped' : 'down', farewell });
  }

  private settle(id: number, failure: Failure | null): void {
    this.unanswered.get(id)?.settle(failure);
    this.unanswered.delete(id);
  }
}
