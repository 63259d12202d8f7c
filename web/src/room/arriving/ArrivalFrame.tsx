import type { ComponentChildren, VNode } from 'preact';
import { Header } from '../../ui/Header';
import { LanguagePicker } from '../../ui/LanguagePicker';
import { Piece } from '../../ui/Piece';
import { t } from '../../words/core';
import './arriving.css';

interface Props {
  title: string;
  /** What is being waited for. */
  busy?: string;
  children?: ComponentChildren;
}

/** The frame of the screens that lead into a room. All of it stays above a phone's keyboard. */
export function ArrivalFrame({ title, busy, children }: Props): VNode {
  return (
    <main class="arrival" aria-busy={Boolean(busy)}>
      <Header title={title} />
      <p class="arrival-sign">
        <Piece look="gold" />
        {t('app.name')}
        <Piece look="blue" />
      </p>
      {busy ? <p class="soft">{busy}</p> : children}
      {!busy && <LanguagePicker />}
    </main>
  );
}
