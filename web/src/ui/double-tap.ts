/** A second tap within this time is half of a double tap. */
export const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;

function isSecondTap(event: MouseEvent, last: MouseEvent): boolean {
  // Browsers count a finger's taps apart from a mouse's clicks, so the count alone is not enough.
  if (Math.hypot(event.x - last.x, event.y - last.y) >= DOUBLE_TAP_PX) return false;
  // Safari, the one browser with gesture events, counts every tap as a first.
  const isUncounted = event.detail === 1 && 'GestureEvent' in window;
  return isUncounted ? event.timeStamp - last.timeStamp < DOUBLE_TAP_MS : event.detail > 1;
}

/**
 * The first half of a double tap may change the screen. The second half must not then press
 * whatever has taken the button's place.
 */
export function ignoreStrayDoubleTaps(): void {
  let last: { event: MouseEvent; pressed: Element | null } | undefined;
  const check = (event: MouseEvent): void => {
    if (last?.pressed && !last.pressed.isConnected && isSecondTap(event, last.event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target instanceof Element) {
      last = { event, pressed: event.target.closest('a, button') };
    }
  };
  document.addEventListener('click', check, { capture: true });
}
