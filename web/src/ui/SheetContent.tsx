import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Less than this is only the padding. */
const SLACK_PX = 12;

/** The part of a sheet that scrolls. It says when there is more below: phones show no scroll bar. */
export function SheetContent({ children }: { children: ComponentChildren }): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const content = ref.current;
    if (!content) return;
    const check = (): void => {
      const below = content.scrollHeight - content.clientHeight - content.scrollTop;
      content.classList.toggle('more', below > SLACK_PX);
      // With no control in it, a keyboard could not scroll it.
      const scrolls = content.scrollHeight > content.clientHeight;
      if (scrolls && !content.querySelector('a, button, input, select, textarea'))
        content.tabIndex = 0;
      else content.removeAttribute('tabindex');
    };
    const sizes = new ResizeObserver(check);
    for (const part of [content, ...content.children]) sizes.observe(part);
    content.addEventListener('scroll', check);
    return () => {
      sizes.disconnect();
      content.removeEventListener('scroll', check);
    };
  });
  return (
    <div class="sheet-content" ref={ref}>
      {children}
    </div>
  );
}
