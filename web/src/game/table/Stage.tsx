import type { ComponentChildren, VNode } from 'preact';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import './table.css';

interface Props {
  title: string;
  /** The tab's name, if it is not the title. */
  tab?: string;
  /** Takes the place of the title and the way home. */
  header?: VNode;
  class?: string;
  /** The number of moves on the board, once the engine or the server has confirmed them. */
  ply?: number;
  /** Above the board: there is room for about two lines. */
  far: ComponentChildren;
  board: ComponentChildren;
  /** Shown beside the board on large screens only. */
  aside?: ComponentChildren;
  /** Below the board: there is room for about three rows of buttons. */
  near: ComponentChildren;
  /** What a screen reader says when it changes. */
  announcement: string;
  /** Sheets. */
  children?: ComponentChildren;
}

/** A screen built around one board. Its zones have fixed sizes, so the board never moves. */
export function Stage(props: Props): VNode {
  return (
    <main class={classes('table', props.class)} data-ply={props.ply}>
      {props.header ?? <Header title={props.title} tab={props.tab} />}
      <div class="far">{props.far}</div>
      {props.board}
      <div class="aside">{props.aside}</div>
      <div class="near">{props.near}</div>
      <p class="unseen" role="status">
        {props.announcement}
      </p>
      {props.children}
    </main>
  );
}
