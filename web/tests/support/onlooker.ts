import type { Page } from '@playwright/test';
import type { ServerMessage } from '../../src/base/generated/party';
import { applyMessage, type RoomState } from '../../src/room/connection/state';

/** Follows a room through the messages that a page gets, and so costs the page nothing. */
export class Onlooker {
  /** All that the page has been sent. */
  readonly messages: ServerMessage[] = [];
  private state: RoomState | null = null;
  private readonly listeners = new Set<(state: RoomState) => void>();

  /** The page must not have connected yet. */
  constructor(page: Page) {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        const message = JSON.parse(`${payload}`);
        this.messages.push(message);
        const state = applyMessage(this.state, message, 0);
        this.state = state;
        if (state) for (const listener of [...this.listeners]) listener(state);
      }),
    );
  }

  /** The first state that is so, from the present one on. `isSo` misses none of them. */
  until(isSo: (state: RoomState) => unknown) {
    return new Promise<RoomState>((settle) => {
      const listener = (state: RoomState) => {
        if (!isSo(state)) return;
        this.listeners.delete(listener);
        settle(state);
      };
      this.listeners.add(listener);
      if (this.state) listener(this.state);
    });
  }
}
