import type { ComponentChildren, VNode } from 'preact';
import { goBack } from '../../../base/router';
import { useSignal } from '../../../base/signal';
import { isUnappraised } from '../../../game/progress/appraising';
import { ownGames } from '../../../game/progress/history';
import { isCatchingUp } from '../../../game/progress/recording';
import { classes } from '../../../ui/classes';
import { Header } from '../../../ui/Header';
import { Icon } from '../../../ui/Icon';
import { t } from '../../../words/progress';
import { useReturn } from './useReturn';
import './frame.css';

/** The one obvious thing to do. */
export interface Step {
  words: string;
  href: string;
}

interface Props {
  /** The name of a page behind a figure. The overview has none. */
  title?: string;
  class?: string;
  step?: Step | null;
  children: ComponentChildren;
}

export function Frame({ title, class: layout, step, children }: Props): VNode {
  const { games } = useSignal(ownGames);
  const count = useSignal(isCatchingUp) ? games.filter(isUnappraised).length : 0;
  return (
    <main class={classes('progress', layout)} ref={useReturn()}>
      <Header title={title ?? t('title')}>
        {title && (
          <button type="button" class="icon-button" aria-label={t('back')} onClick={goBack}>
            <Icon name="close" />
          </button>
        )}
      </Header>
      {children}
      <footer>
        <div role="status">
          {count > 0 && <p class="catching-up">{t('catchingUp', { count })}</p>}
        </div>
        {step && (
          <a class="button primary" href={step.href}>
            {step.words}
          </a>
        )}
      </footer>
    </main>
  );
}
