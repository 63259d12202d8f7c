import type { ComponentChildren, VNode } from 'preact';
import { t } from '../words/core';
import { classes } from './classes';
import { Icon } from './Icon';
import { useScreen } from './useScreen';

interface Props {
  title: string;
  /** The tab's name, if it is not the title. */
  tab?: string;
  /** For a screen that has no other heading. */
  bold?: boolean;
  /** A small control for the far corner. */
  children?: ComponentChildren;
}

/** The strip at the top of a screen: the way home, and the screen's name. */
export function Header({ title, tab, bold, children }: Props): VNode {
  const heading = useScreen(tab ?? title);
  return (
    <header class={classes('header', bold && 'bold')}>
      <a class="icon-button" href="#/" aria-label={t('app.home')}>
        <Icon name="home" />
      </a>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </header>
  );
}
