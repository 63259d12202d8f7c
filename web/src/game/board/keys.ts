import type { Square } from '../../base/generated/rules';
import { centerOf, squareAt } from './geometry';

/** The square that a key takes the focus to, or `undefined` if the key is not the board's. */
export function squareAfterKey(square: Square, key: string): Square | undefined {
  const { x, y } = centerOf(square);
  const points = new Map([
    ['ArrowLeft', { x: x - 1, y }],
    ['ArrowRight', { x: x + 1, y }],
    ['ArrowUp', { x, y: y - 1 }],
    ['ArrowDown', { x, y: y + 1 }],
    ['Home', { x: 0, y }],
    ['End', { x: 4, y }],
    ['PageUp', { x, y: 0 }],
    ['PageDown', { x, y: 4 }],
  ]);
  const point = points.get(key);
  return point && (squareAt(point) ?? square);
}
