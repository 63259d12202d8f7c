import type { ComponentChildren, VNode } from 'preact';
import './cell-group.css';

/** Buttons and links two abreast, and switches one below the other, on one card under a name. */
export function CellGroup({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="cell-group">
      <h3 class="caption-line">{title}</h3>
      <div class="cells">{children}</div>
    </section>
  );
}
