import type { ClientMessage, Farewell, ServerMessage } from '../../base/generated/party';

/** How a connection reaches its room, wherever that runs. It gives a channel, not yet open. */
export type Transport = (listener: ChannelListener) => Channel;

/** Carries messages both ways, in order. Staying alive and coming back are its own business. */
export interface Channel {
  /** Starts afresh, even after `close` or a final drop. */
  open(): void;
  /** A message sent while the channel is down is lost. The connection knows which to send again. */
  send(message: ClientMessage): void;
  /** The listener hears nothing after this. */
  close(): void;
}

export interface ChannelListener {
  /** Comes each time that the channel is up, when the room expects a new `hello`. */
  onOpen(): void;
  /** Every message but `bye`, which comes as a drop. */
  onMessage(message: ServerMessage): void;
  /** Unless it is `final`, the channel comes back by itself. */
  onDrop(farewell: Farewell | null, final: boolean): void;
}
