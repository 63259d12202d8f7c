import type { Token } from '../../base/generated/party';
import { isFlag, isText, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import { newToken } from '../connection/keys';

/** How long the other tabs have to answer. */
const ANSWER_MS = 150;

/** `device` is the secret by which the line knows this browser, so that no tab meets another. */
export const amongStrangers = stored<{ device: Token; showsEmoji: boolean }>({
  name: 'strangers',
  check: shaped({ device: isText, showsEmoji: isFlag }),
  fresh: { device: '', showsEmoji: true },
});

/** Where storage is refused, a tab asks the others for the secret with an empty message. */
function openChannel(): BroadcastChannel | null {
  try {
    const channel = new BroadcastChannel('tostadas:device');
    channel.onmessage = ({ data }) => {
      const { device } = amongStrangers.get();
      if (device && !data) channel.postMessage(device);
      else if (!device && data) amongStrangers.update({ device: data });
    };
    return channel;
  } catch {
    return null;
  }
}

const otherTabs = openChannel();

export async function deviceSecret(): Promise<Token> {
  amongStrangers.refresh();
  if (!amongStrangers.get().device) {
    otherTabs?.postMessage('');
    await new Promise((done) => setTimeout(done, ANSWER_MS));
  }
  if (!amongStrangers.get().device) amongStrangers.update({ device: newToken() });
  return amongStrangers.get().device;
}
