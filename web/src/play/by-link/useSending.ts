import { useState } from 'preact/hooks';
import { closeSheetThen, currentPlace, openSheet } from '../../base/router';
import { reachOf } from '../../ui/reach';
import { hasGone, type Sending, sendLink } from '../../ui/send';
import { messageFor } from './describe';
import { turnLink } from './links';
import { proceed, recall } from './memory';
import { outgoing, type Turn } from './turn';

export interface Sender {
  href: string;
  message: string;
  /** How this very link last went, or failed to. */
  result: Sending | null;
  send: () => void;
  /** Takes word of how it went. */
  note: (result: Sending) => void;
}

export function useSending(turn: Turn): Sender {
  const [href, message] = [turnLink(outgoing(turn)), messageFor(turn)];
  const [last, setLast] = useState<{ href: string; result: Sending } | null>(null);
  const lastResult = last?.href === href ? last.result : null;

  function markSent(): void {
    // A share sheet may answer long after, when the game or the player has moved on.
    const isCurrent = (recall(turn.id)?.time ?? 0) <= turn.time;
    const isHere = currentPlace().query.get('id') === turn.id;
    if (isCurrent && isHere && turn.stage === 'unsent') proceed({ ...turn, stage: 'sent' });
  }

  function note(result: Sending): void {
    setLast({ href, result });
    if (result === 'failed') openSheet('link');
    else if (hasGone(result) && currentPlace().sheet) closeSheetThen(markSent);
    else if (hasGone(result)) markSent();
  }

  function send(): void {
    // The sheet warns that the link may not open, until an answer has shown that it does.
    const needsWarning = !turn.isAnswered && reachOf(href) !== 'world';
    // It can also copy, for somebody whose chat was not on the device's share sheet.
    if (needsWarning || lastResult === 'cancelled') openSheet('link');
    else sendLink(href, message).then(note);
  }

  return { href, message, result: lastResult, send, note };
}
