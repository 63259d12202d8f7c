// A board on a canvas, in the colors of `board.css`.

import type { Highlight } from '../../base/generated/engine';
import type { Move, Square } from '../../base/generated/rules';
import { centerOf, endsOf, ROWS } from '../board/geometry';
import { type Chips, type Pen, type Place, turned } from './canvas';

/** A moment of a game, by the looks of the pieces. */
export interface Scene {
  gold: Square[];
  blue: Square[];
  highlight: Highlight;
  /** The corners or the line of the shape in question, if there is one. */
  shape: Square[];
  form: 'line' | 'outline';
  /** The move that was played, or that would have won. */
  play: Move | null;
}

/** A rounded square about a point. Older browsers have no `roundRect`. */
function fillTile(pen: Pen, x: number, y: number, side: number, radius: number): void {
  const half = side / 2;
  pen.beginPath();
  pen.moveTo(x, y - half);
  pen.arcTo(x + half, y - half, x + half, y, radius);
  pen.arcTo(x + half, y + half, x, y + half, radius);
  pen.arcTo(x - half, y + half, x - half, y, radius);
  pen.arcTo(x - half, y - half, x, y - half, radius);
  pen.fill();
}

/** Red if it was blocked and else green, and dashed unless it was made. */
function drawShape(pen: Pen, { shape, form, highlight }: Scene): void {
  const isBlocked = highlight === 'block' || highlight === 'only_move';
  pen.beginPath();
  for (const { x, y } of shape.map(centerOf)) pen.lineTo(x, y);
  pen.fillStyle = isBlocked ? '#b0241822' : '#3f8f2f33';
  if (form === 'outline') {
    pen.closePath();
    pen.fill();
  }
  const strokeStyle = isBlocked ? '#d0493b' : '#3f8f2f';
  Object.assign(pen, { strokeStyle, lineWidth: 0.12, lineCap: 'round', lineJoin: 'round' });
  pen.setLineDash(highlight === 'win' ? [] : [0.1, 0.2]);
  pen.stroke();
}

/** Where the winning move goes. */
function drawStar(pen: Pen, square: Square): void {
  const { x, y } = centerOf(square);
  pen.beginPath();
  for (let point = 0; point < 10; point++) {
    const [reach, angle] = [point % 2 ? 0.16 : 0.34, (point * Math.PI) / 5];
    pen.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  pen.fillStyle = '#2f7422';
  pen.fill();
}

/** Draws a board of 5 by 5 units, with its frame around those. */
function drawInUnits(pen: Pen, scene: Scene, chips: Chips): void {
  const moved: (Square | null)[] = scene.play ? Object.values(endsOf(scene.play)) : [];
  const isChance = scene.highlight === 'chance';
  const mark = isChance ? '#b9e08a' : '#ffd98a';
  pen.fillStyle = '#b8482a';
  fillTile(pen, 2.5, 2.5, 5.28, 0.32);
  for (const square of ROWS.flat()) {
    const { x, y } = centerOf(square);
    pen.fillStyle = moved.includes(square) ? mark : '#fff0d4';
    fillTile(pen, x, y, 0.93, 0.16);
  }
  drawShape(pen, scene);
  if (isChance && scene.play) drawStar(pen, endsOf(scene.play).to);
  const isWon = scene.highlight === 'win' && scene.shape.length > 0;
  for (const look of ['gold', 'blue'] as const) {
    for (const square of scene[look]) {
      const { x, y } = centerOf(square);
      pen.globalAlpha = isWon && !scene.shape.includes(square) ? 0.45 : 1;
      pen.drawImage(chips[look], x - 0.42, y - 0.42, 0.84, 0.84);
    }
  }
}

/** `size` is that of the squares, without the frame. */
export function drawBoard(pen: Pen, scene: Scene, chips: Chips, [x, y, size, angle]: Place): void {
  turned(pen, x, y, angle, () => {
    pen.scale(size / 5, size / 5);
    pen.translate(-2.5, -2.5);
    drawInUnits(pen, scene, chips);
  });
}
