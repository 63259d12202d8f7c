import { openQuestion } from '../base/router';
import { signal } from '../base/signal';

export interface Question {
  title: string;
  /** Says what goes. */
  text: string;
  /** On the button that goes ahead. */
  action: string;
  /** On the other button, if "Cancel" would not be clear. */
  refusal?: string;
}

/** The question that is open, and what follows a yes. */
export const asked = signal<{ question: Question; act: () => unknown } | null>(null);

/**
 * The one way to ask before something is destroyed. The question opens over the screen or its
 * sheet, and `act` runs once it has closed. With no question, as when nothing is at stake, `act`
 * runs at once, and its result is given back.
 */
export function askFirst(question: Question | null, act: () => unknown): unknown {
  if (!question) return act();
  asked.set({ question, act });
  return openQuestion();
}
