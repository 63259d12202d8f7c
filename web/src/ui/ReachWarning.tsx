import type { VNode } from 'preact';
import { t } from '../words/reach';
import { reachOf } from './reach';
import './reach-warning.css';

interface Props {
  href: string;
  /** What is shared, on which the advice depends. `link` is a game by link. */
  kind: 'room' | 'link' | 'picture' | 'record' | 'result' | 'embed' | 'class';
}

/** Says that somebody far away cannot open a link, if so, and what to do. It goes above the buttons. */
export function ReachWarning({ href, kind }: Props): VNode | null {
  const reach = reachOf(href);
  if (reach === 'world') return null;
  return (
    <p class="reach-warning" role="note">
      <strong>{t(`only.${reach}`)}</strong> {t(`advice.${kind}`)}
    </p>
  );
}
