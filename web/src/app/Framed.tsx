import type { VNode } from 'preact';
import { useSignal } from '../base/signal';
import { NoBoard } from '../game/trouble/NoBoard';
import { embedWords } from '../words/embed';
import { language } from '../words/language';

/** Stands in for the whole app in a frame, where its host could trick a person into taps. */
export function Framed(): VNode | null {
  if (!useSignal(language)) return null;
  return (
    <NoBoard title={embedWords('framed')} text={embedWords('framedHelp')} href={location.href} />
  );
}
