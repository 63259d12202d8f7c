import type { ComponentChildren, VNode } from 'preact';
import { openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import './menu.css';

/** Buttons, links and switches as the rows of one card, under a name. */
export function MenuGroup({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="menu-group">
      <h3 class="caption-line">{title}</h3>
      <div class="menu-rows">{children}</div>
    </section>
  );
}

/** A row that leads to another sheet. */
export function SheetRow({ sheet, label }: { sheet: string; label: string }): VNode {
  return (
    <Button onClick={() => openSheet(sheet)}>
      {label}
      <Icon name="next" />
    </Button>
  );
}
