import type { Transport } from '../../connection/transport';
import { kept } from './kept';
import { catchUp, isShown, latest, look, takeTurn } from './turns';

/** The way to the party on this phone. It is never down, and every change comes as a welcome. */
export const keeperTransport: Transport = (listener) => {
  let subscriptions: (() => void)[] = [];

  function close(): void {
    for (const end of subscriptions.splice(0)) end();
  }

  function show(): void {
    const turn = latest.get();
    if (turn) listener.onMessage({ type: 'welcome', ...turn.welcome });
  }

  return {
    open() {
      close();
      subscriptions = [
        latest.subscribe(show),
        kept.subscribe(() => isShown(kept.get()) || catchUp()),
      ];
      listener.onOpen();
    },
    async send(message) {
      if (message.type === 'hello') look();
      if (message.type !== 'command') return;
      const { id, command } = message;
      const refusal = await takeTurn(() => ({ command }));
      if (subscriptions.length > 0) listener.onMessage({ type: 'answer', id, refusal });
    },
    close,
  };
};
