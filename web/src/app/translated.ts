import { options } from 'preact';

/** Preact's record of what it has drawn, under the short names that it keeps for its add-ons. */
interface Drawn {
  type: unknown;
  /** For a text, the text. */
  props: unknown;
  __: Drawn | null;
  __k: (Drawn | null)[] | null;
  __e: Node | null;
}

/** For each element, its nodes and texts as they were last drawn. */
const contents = new WeakMap<Node, unknown[]>();
const redrawn = new Set<Drawn>();

/**
 * A page translator puts nodes of its own in the place of our texts, and Preact goes on changing
 * the ones that are gone. So an element whose content has changed gets our nodes back, for the
 * translator to translate afresh. All other elements keep their translation.
 */
export function keepTranslatedTextLive(): void {
  const { diffed } = options;
  options.diffed = (vnode) => {
    diffed?.(vnode);
    let element = vnode as unknown as Drawn | null;
    while (element && typeof element.type !== 'string') element = element.__;
    if (!element) return;
    if (redrawn.size === 0) queueMicrotask(mendAll);
    redrawn.add(element);
  };

  // Some translators wrap a text instead, and inserting next to it would then throw.
  const { insertBefore } = Node.prototype;
  Element.prototype.insertBefore = function <New extends Node>(node: New, next: Node | null) {
    return insertBefore.call(this, node, next?.parentNode === this ? next : null) as New;
  };
}

function childrenOf({ __k: children }: Drawn): Drawn[] {
  return (children ?? []).flatMap((child) =>
    typeof child?.type === 'function' ? childrenOf(child) : (child ?? []),
  );
}

function mendAll(): void {
  for (const drawn of redrawn) {
    const element = drawn.__e;
    if (!element) continue;
    const children = childrenOf(drawn);
    const before = contents.get(element);
    const now = children.flatMap(({ type, props, __e }) => (type ? [__e] : [__e, props]));
    contents.set(element, now);
    if (before && (before.length !== now.length || before.some((it, at) => it !== now[at]))) {
      restore(
        element,
        children.flatMap(({ __e }) => __e ?? []),
      );
    }
  }
  redrawn.clear();
}

/** Leaves alone the nodes that are in their place, since moving one would take its focus. */
function restore(element: Node, ours: Node[]): void {
  for (const node of [...element.childNodes]) if (!ours.includes(node)) node.remove();
  for (const [at, node] of ours.entries()) {
    const there = element.childNodes[at] ?? null;
    if (there !== node) element.insertBefore(node, there);
  }
}
