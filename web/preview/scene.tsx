// The picture in a link's preview. Some apps show only the square in its middle.

import {
  drawRays,
  imageOf,
  loadChips,
  newPen,
  type Place,
  stamp,
} from '../src/game/picture/canvas';
import { drawBoard, type Scene } from '../src/game/picture/draw-board';
import { write } from '../src/game/picture/draw-text';
import { Face, type Mood } from '../src/ui/Face';

const WIN: Scene = {
  gold: ['b2', 'b4', 'd4', 'd2'],
  blue: ['a5', 'c4', 'd3', 'c2'],
  highlight: 'win',
  shape: ['b2', 'b4', 'd4', 'd2'],
  form: 'outline',
  play: null,
};

const FACES: [character: number, Mood, Place][] = [
  [0, 'joy', [150, 400, 250, -0.12]],
  [1, 'sly', [185, 145, 160, 0.14]],
  [3, 'wow', [1050, 400, 250, 0.12]],
  [2, 'smile', [1015, 145, 160, -0.14]],
];

const CONFETTI: Place[] = [
  [50, 215, 46, 0.5],
  [55, 60, 38, 0],
  [330, 230, 54, -0.4],
  [325, 560, 44, 0],
  [1150, 70, 50, -0.5],
  [1150, 220, 36, 0],
  [878, 545, 56, 0.7],
  [872, 235, 42, 0],
];

/** Gives its pixels, four numbers each, as text, which leaves the browser fastest. */
export async function drawPreview(width: number, height: number): Promise<string> {
  const pen = newPen(width, height);
  const chips = await loadChips(80);
  drawRays(pen, 600, 380, ['#2b1a12', '#3d2216']);
  for (const [at, place] of CONFETTI.entries()) stamp(pen, chips[at % 2 ? 'blue' : 'gold'], place);
  for (const [character, mood, place] of FACES) {
    stamp(pen, await imageOf(<Face character={character} mood={mood} />, place[2]), place);
  }
  write(pen, 'Tostadas', { x: 600, y: 88, width: 560, size: 128, weight: 650, color: '#ffc233' });
  drawBoard(pen, WIN, chips, [600, 380, 400, -0.05]);
  return pen.getImageData(0, 0, width, height).data.join();
}
