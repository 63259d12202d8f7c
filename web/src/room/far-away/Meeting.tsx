import type { ComponentChildren, VNode } from 'preact';
import { Header } from '../../ui/Header';
import { Icon } from '../../ui/Icon';
import '../arriving/arriving.css';
import './far-away.css';

export function EmptySeat(): VNode {
  return (
    <span class="face empty-seat">
      <Icon name="question" />
    </span>
  );
}

interface Props {
  title: string;
  /** The two faces. One that is left out is an empty seat. */
  faces: (VNode | undefined)[];
  headline: string;
  children: ComponentChildren;
}

/** The frame of a pair's screens that have no board: two seats, and the way between them. */
export function Meeting({ title, faces: [first, second], headline, children }: Props): VNode {
  return (
    <main class="arrival two-seats">
      <Header title={title} />
      <div class="two-seats-card">
        <div class="two-seats-faces">
          {first ?? <EmptySeat />}
          <span class="two-seats-dots" />
          {second ?? <EmptySeat />}
        </div>
        <h2>{headline}</h2>
      </div>
      {children}
    </main>
  );
}
