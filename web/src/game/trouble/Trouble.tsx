import type { ComponentChildren, VNode } from 'preact';
import { useScreen } from '../../ui/useScreen';
import { t } from '../../words/core';
import { Diagram } from '../board/Diagram';
import './trouble.css';

interface Props {
  title: string;
  text: string;
  /** Ways on, besides going home. */
  children?: ComponentChildren;
  /** Takes the place of the way home. */
  exit?: VNode;
}

/** A whole screen that says what went wrong and offers a way on. */
export function Trouble({ title, text, children, exit }: Props): VNode {
  const heading = useScreen(title);
  return (
    <main class="trouble">
      <Diagram pieces={{ x: ['b4', 'd4', 'b2', 'e1'], o: [] }} />
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      <p>{text}</p>
      <div class="stack">
        {children}
        {exit ?? (
          <a class={children ? 'button' : 'button primary'} href="#/">
            {t('app.home')}
          </a>
        )}
      </div>
    </main>
  );
}
