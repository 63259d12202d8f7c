import { copyText } from './clipboard';

/** `failed` leaves it to the person: show them the link in a `LinkField`. */
export type Sending = 'shared' | 'copied' | 'cancelled' | 'failed';

export function hasGone(sending: Sending | null): boolean {
  return sending === 'shared' || sending === 'copied';
}

/** A link as it is pasted into a chat, under its message. */
export function withMessage(href: string, message?: string): string {
  const url = new URL(href, location.href).href;
  return message ? `${message}\n${url}` : url;
}

/**
 * Hands a link to the device's share sheet, or else copies it. Call it in the tap itself, before
 * any `await`: browsers refuse both later.
 */
export async function sendLink(href: string, message?: string): Promise<Sending> {
  const text = withMessage(href, message);
  if (navigator.share) {
    try {
      // Given a text and a URL, some apps take only one of them.
      await navigator.share(message ? { text } : { url: text });
      return 'shared';
    } catch (error) {
      if ((error as Error).name === 'AbortError') return 'cancelled';
    }
  }
  return (await copyText(text)) ? 'copied' : 'failed';
}
