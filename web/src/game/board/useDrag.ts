import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Square } from '../../base/generated/rules';
import { type Point, squareAt } from './geometry';

/** How far a press must travel to become a drag. */
const THRESHOLD_PX = 3;

export interface Drag {
  /** `null` is the hand. */
  from: Square | null;
  at: Point;
}

interface Handlers {
  mayLift(from: Square | null): boolean;
  onLift(from: Square | null): void;
  onRelease(from: Square | null, to: Square | undefined): void;
  onCancel(): void;
}

/**
 * Follows a piece dragged from a square of `face`, or from a `[data-hand]` anywhere on the page.
 * Taps are left to `click`, which keyboards and screen readers send too. A change of `position`
 * drops the drag.
 */
export function useDrag(
  face: RefObject<HTMLElement | null>,
  position: string,
  handlers: Handlers,
): Drag | null {
  const [drag, setDrag] = useState<Drag | null>(null);
  const latest = useRef(handlers);
  latest.current = handlers;
  const wasDragged = useRef(false);

  useLayoutEffect(() => {
    let press: { down: PointerEvent; from: Square | null; lifted: boolean } | null = null;

    function pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
      const box = face.current?.getBoundingClientRect() ?? new DOMRect();
      return { x: (5 * (clientX - box.x)) / box.width, y: (5 * (clientY - box.y)) / box.height };
    }

    function cancel(): void {
      if (press?.lifted) latest.current.onCancel();
      press = null;
      setDrag(null);
    }

    function onDown(down: PointerEvent): void {
      // A second finger, or another mouse button, calls the drag off.
      cancel();
      wasDragged.current = false;
      if (!down.isPrimary || down.button !== 0 || !(down.target instanceof Element)) return;
      const onBoard = face.current?.contains(down.target) ? squareAt(pointOf(down)) : undefined;
      const from = down.target.closest('[data-hand]') ? null : onBoard;
      if (from !== undefined && latest.current.mayLift(from)) press = { down, from, lifted: false };
    }

    function onMove(event: PointerEvent): void {
      if (event.pointerId !== press?.down.pointerId) return;
      const { down, from, lifted } = press;
      const travel = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (!lifted && travel <= THRESHOLD_PX) return;
      if (!lifted) latest.current.onLift(from);
      press.lifted = true;
      const { x, y } = pointOf(event);
      // A piece that hung over the bottom of the screen would make it scroll.
      const lowest = pointOf({ clientX: 0, clientY: innerHeight }).y - 0.55;
      setDrag({ from, at: { x, y: Math.min(y, lowest) } });
    }

    function onUp(event: PointerEvent): void {
      if (event.pointerId !== press?.down.pointerId) return;
      const { from, lifted } = press;
      press = null;
      setDrag(null);
      if (!lifted) return;
      wasDragged.current = true;
      latest.current.onRelease(from, squareAt(pointOf(event)));
    }

    /** A short drag ends in a click as well, which is not a tap. A key's has no `detail`. */
    function onClick(event: MouseEvent): void {
      const isOnBoard = event.target instanceof Node && face.current?.contains(event.target);
      if (isOnBoard && wasDragged.current && event.detail > 0) event.stopPropagation();
      wasDragged.current = false;
    }

    /** WebKit would select whatever words the pointer passes over. */
    function onSelectStart(event: Event): void {
      if (press) event.preventDefault();
    }

    const stops = [
      listen('pointerdown', onDown),
      listen('pointermove', onMove),
      listen('pointerup', onUp),
      listen('pointercancel', cancel),
      listen('contextmenu', cancel),
      listen('click', onClick),
      listen('selectstart', onSelectStart),
    ];
    return () => {
      for (const stop of stops) stop();
      setDrag(null);
    };
  }, [face, position]);

  return drag;
}

/** Hears an event before any element does, until the result is called. */
function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): () => void {
  addEventListener(type, listener, true);
  return () => removeEventListener(type, listener, true);
}
