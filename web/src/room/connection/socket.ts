import type { ClientMessage, Code, Farewell, ServerMessage } from '../../base/generated/party';
import type { Channel, ChannelListener, Transport } from './transport';

/** The silence after which the server is asked for a sign of life. */
const QUIET_MS = 5000;
/** How long it then has to give one. */
const PATIENCE_MS = 4000;
/** Each failure adds as much again, up to this, so that a very slow network gets through too. */
const MOST_PATIENCE_MS = 12_000;
const CONNECT_MS = 8000;
const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 3000;
/** For a server that has asked to be left alone. */
const POLITE_PAUSE_MS = 10_000;
/** How far the device's two clocks may part before the times on screen are in doubt. */
const MOST_SLIP_MS = 1000;

const FINAL: Farewell[] = ['no_such_room', 'unsupported_protocol', 'replaced'];
const OVERLOADED: Farewell[] = ['too_many_guesses', 'crowded'];
const WAKE_EVENTS = ['visibilitychange', 'pageshow', 'online', 'offline'];

/** The way to a room on the server that this page came from. */
export function socketTransport(code: Code): Transport {
  const url = new URL(`api/rooms/${code}/socket`, location.href).href.replace(/^http/, 'ws');
  return (listener) => new SocketChannel(url, listener);
}

/** It changes when the date is set, and when sleep stops the clock that counts time on screen. */
function clockOffset(): number {
  return Date.now() - performance.now();
}

/** A WebSocket that finds out when it is dead, and opens again. */
class SocketChannel implements Channel {
  private socket: WebSocket | null = null;
  /** The one thing awaited: the opening, the next ping, its answer, or the next attempt. */
  private timer = 0;
  private isProbing = false;
  private failures = 0;
  private offsetAtWelcome = 0;

  constructor(
    private readonly url: string,
    private readonly listener: ChannelListener,
  ) {}

  open(): void {
    this.hangUp();
    for (const event of WAKE_EVENTS) addEventListener(event, this.wake);
    const socket = new WebSocket(this.url);
    this.socket = socket;
    socket.onopen = () => this.listener.onOpen();
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.drop(null);
    this.after(CONNECT_MS, () => this.drop(null));
  }

  close(): void {
    this.hangUp();
    for (const event of WAKE_EVENTS) removeEventListener(event, this.wake);
  }

  /** All but `follow` gets a reply, so silence after it means a dead socket. */
  send(message: ClientMessage): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    if (message.type === 'follow') return;
    const patience = Math.min(PATIENCE_MS * (1 + this.failures), MOST_PATIENCE_MS);
    if (!this.isProbing) this.after(patience, () => this.drop(null));
    this.isProbing = true;
  }

  /** A phone that has slept or changed networks may hold a socket that only looks open. */
  private readonly wake = (): void => {
    if (document.hidden) return;
    if (this.socket) this.send({ type: 'ping' });
    else this.open();
  };

  private receive(message: ServerMessage): void {
    if (message.type === 'bye') {
      this.drop(message.reason);
      return;
    }
    if (message.type === 'welcome') this.offsetAtWelcome = clockOffset();
    // Only the server knows whether time has passed, and a new welcome has every timer.
    if (message.type === 'pong' && Math.abs(clockOffset() - this.offsetAtWelcome) > MOST_SLIP_MS) {
      this.drop(null);
      return;
    }
    // Not on `welcome`: a server that greets and then fails must still get growing pauses.
    if (message.type !== 'welcome') this.failures = 0;
    this.isProbing = false;
    this.after(QUIET_MS, () => this.send({ type: 'ping' }));
    this.listener.onMessage(message);
  }

  private drop(farewell: Farewell | null): void {
    const final = farewell !== null && FINAL.includes(farewell);
    if (final) this.close();
    else {
      this.hangUp();
      const growing = Math.min(FIRST_PAUSE_MS * 2 ** this.failures++, LONGEST_PAUSE_MS);
      const pause = farewell && OVERLOADED.includes(farewell) ? POLITE_PAUSE_MS : growing;
      // After a restart a whole party comes back, and need not do so in the same instant.
      this.after(pause * (0.5 + Math.random() / 2), () => this.open());
    }
    this.listener.onDrop(farewell, final);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.isProbing = false;
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
  }

  private after(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}
