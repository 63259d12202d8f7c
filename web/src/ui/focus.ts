const CONTROL = 'a[href], button:not([aria-disabled]):not([tabindex="-1"]), summary';
/** Around a board, only the way on or the board itself is worth being taken to. */
const AT_A_TABLE = '.actions .primary:not([aria-disabled]), [role=grid] [tabindex="0"]';

/**
 * When the focused control vanishes, the focus goes to the nearest one that is left, or else to the
 * screen's heading. On the body, a keyboard or a screen reader would have to start from the top.
 */
export function keepFocus(): void {
  /** The focused element and all around it, from the inside out. */
  let trail: Element[] = [];
  addEventListener('focusin', (event) => {
    trail = event.composedPath().filter((it) => it instanceof Element);
  });
  new MutationObserver(() => {
    const hasVanished = trail[0]?.isConnected === false;
    if (hasVanished && document.activeElement === document.body) {
      successorIn(trail)?.focus({ preventScroll: true });
    }
  }).observe(document.body, { childList: true, subtree: true });
}

function successorIn(trail: Element[]): HTMLElement | null {
  const surroundings = trail.filter((it) => it.isConnected && it.closest('main, dialog'));
  // A question lies over the screen, and is no part of it.
  if (!trail.some((it) => it.matches('main')))
    surroundings.push(...document.querySelectorAll('main'));
  for (const around of surroundings) {
    const wanted = around.closest('dialog, .table')?.matches('.table') ? AT_A_TABLE : CONTROL;
    const found = [...around.querySelectorAll<HTMLElement>(wanted)].filter((it) => it.offsetParent);
    const best = found.find((it) => it.matches('.primary')) ?? found[0];
    if (best) return best;
  }
  return document.querySelector('h1[tabindex]');
}
