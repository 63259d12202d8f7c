/** A second tap within this time is half of a double tap. */
export const DOUBLE_TAP_MS = 400;
/** Longer, since a slow double tap on a button can do harm, and nobody means a second so soon. */
const SLOW_DOUBLE_TAP_MS = 600;
const DOUBLE_TAP_PX = 30;

/** Controls that are meant to be pressed in quick succession. */
const REPEATING = '[data-repeats], [data-square], label, input, textarea, select';

interface Tap {
  event: MouseEvent;
  control: Element;
}

function controlAt(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  // A tap on a dialog itself is on its backdrop.
  return target.matches('dialog') ? target : target.closest(`a, button, summary, ${REPEATING}`);
}

function isSecondTap(event: MouseEvent, first: MouseEvent, byFinger: boolean): boolean {
  // A key's click has no count.
  if (event.detail === 0 || first.detail === 0) return false;
  if (Math.hypot(event.x - first.x, event.y - first.y) >= DOUBLE_TAP_PX) return false;
  if (event.detail === 2) return true;
  // Not every browser counts a finger's taps, and Safari, with its gesture events, counts none.
  const mayBeOne = event.detail > 2 || byFinger || 'GestureEvent' in window;
  return mayBeOne && event.timeStamp - first.timeStamp < SLOW_DOUBLE_TAP_MS;
}

function mayFollow(first: Element, second: Element): boolean {
  const isSameLayer = first.isConnected && first.closest('dialog') === second.closest('dialog');
  return isSameLayer && first.matches(REPEATING) && second.matches(REPEATING);
}

/**
 * A double tap means one press. Its second half presses neither the same button again, nor
 * whatever the first half has brought under the finger.
 */
export function ignoreStrayDoubleTaps(): void {
  let last: Tap | null = null;
  let byFinger = false;
  const notePointer = ({ pointerType }: PointerEvent): void => {
    byFinger = pointerType === 'touch';
  };
  const check = (event: MouseEvent): void => {
    const control = controlAt(event.target);
    const isStray =
      last &&
      control &&
      isSecondTap(event, last.event, byFinger) &&
      !mayFollow(last.control, control);
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
    } else last = control && { event, control };
  };
  document.addEventListener('pointerdown', notePointer, { capture: true });
  document.addEventListener('click', check, { capture: true });
}
