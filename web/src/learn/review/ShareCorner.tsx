import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import type { Played } from '../../game/record/played';
import { ShareSheet } from '../../game/record/ShareSheet';
import { t } from '../../words/core';

/** The way to Share, in the header: the buttons below are all about one move. */
export function ShareCorner({ played }: { played: Played }): VNode {
  return (
    <>
      <button
        type="button"
        class="icon-button header-corner share-corner"
        aria-label={t('game.share')}
        onClick={() => openSheet('share')}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 14V4M8 7.5l4-4 4 4M5 13v7h14v-7" />
        </svg>
      </button>
      <ShareSheet played={played} />
    </>
  );
}
