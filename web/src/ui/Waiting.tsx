import type { VNode } from 'preact';
import { t } from '../words/core';
import { Header } from './Header';
import { Piece } from './Piece';

/** A screen that has nothing to show yet. It still has its name, if known, and the way home. */
export function Waiting({ title }: { title?: string }): VNode {
  return (
    <main class="waiting-screen" aria-busy="true">
      {title && <Header title={title} />}
      <p class="soft">
        <Piece look="gold" />
        {t('app.waiting')}
      </p>
    </main>
  );
}
