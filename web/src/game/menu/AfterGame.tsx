import type { ComponentChildren, VNode } from 'preact';
import { openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { t } from '../../words/core';
import { reviewLink } from '../record/links';
import type { Played } from '../record/played';
import { MoreButton } from '../table/buttons';

/** The buttons under a finished game: `children` is the way to the next one. Needs `GameMenu`. */
export function AfterGame({
  played,
  children,
}: {
  played: Played;
  children: ComponentChildren;
}): VNode {
  return (
    <>
      {children}
      <div class="row after-game">
        <a class="button" href={reviewLink(played)}>
          {t('game.review')}
        </a>
        <Button onClick={() => openSheet('share')}>{t('game.share')}</Button>
        <MoreButton />
      </div>
    </>
  );
}
