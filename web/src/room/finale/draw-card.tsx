// Draws a card as a picture.

import { type Chips, imageOf, loadChips, newPen, type Pen, stamp } from '../../game/picture/canvas';
import { drawBoard } from '../../game/picture/draw-board';
import { loadFonts, write } from '../../game/picture/draw-text';
import { Face } from '../../ui/Face';
import { t as core } from '../../words/core';
import { isolated } from '../../words/translator';
import type { Card } from './cards';
import type { CardWords } from './describe';

export const WIDTH = 900;
export const HEIGHT = 1440;
const MIDDLE = WIDTH / 2;
const BOARD = 500;

/** Where things go, from the top. With no board, the face takes its room. */
const WITH_BOARD = { face: 185, faceSize: 270, name: 372, title: 470, feat: 585 };
const WITHOUT = { face: 430, faceSize: 520, name: 790, title: 920, feat: 1060 };

/** Chips fly up both sides, as x, y, size and turn. They keep clear of the words. */
const CONFETTI = [
  [90, 110, 62, 0.4],
  [215, 70, 36, 1.9],
  [205, 235, 48, -0.5],
  [70, 275, 32, 1.1],
  [815, 95, 50, -0.9],
  [690, 125, 38, 0.7],
  [775, 250, 64, 0.3],
  [665, 280, 26, 2.4],
  [85, 830, 44, -0.3],
  [115, 1130, 58, 0.8],
  [820, 900, 56, 1.4],
  [795, 1185, 36, 0.2],
] as const;

function drawBackdrop(pen: Pen, card: Card, chips: Chips): void {
  const sky = pen.createLinearGradient(0, 0, 0, HEIGHT);
  sky.addColorStop(0, '#5149bd');
  sky.addColorStop(1, '#27226f');
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  CONFETTI.forEach((place, at) => {
    if (card.picture || place[1] < HEIGHT / 2)
      stamp(pen, chips[at % 3 === 1 ? 'blue' : 'gold'], place);
  });
}

export async function drawCard(card: Card, words: CardWords): Promise<HTMLCanvasElement> {
  const at = card.picture ? WITH_BOARD : WITHOUT;
  const [face, chips] = await Promise.all([
    imageOf(<Face character={card.character} mood="joy" />, at.faceSize),
    loadChips(BOARD / 5),
    loadFonts(Object.values(words).join('')),
  ]);
  const pen = newPen(WIDTH, HEIGHT);
  drawBackdrop(pen, card, chips);
  pen.drawImage(face, MIDDLE - at.faceSize / 2, at.face - at.faceSize / 2);
  const line = { x: MIDDLE, width: WIDTH - 100, color: '#fff' };
  write(pen, isolated(words.name), { ...line, y: at.name, size: 68, weight: 600 });
  write(pen, words.title, { ...line, y: at.title, size: 100, weight: 650, color: '#ffc233' });
  write(pen, words.feat, { ...line, y: at.feat, size: 46, lines: 2 });
  const { picture } = card;
  if (picture) {
    drawBoard(pen, picture, chips, [MIDDLE, 955, BOARD, 0.045]);
    write(pen, words.caption, { ...line, y: 1276, size: 38, color: '#d9d6ff' });
  }
  const foot = { y: HEIGHT - 66, color: '#fff' };
  write(pen, core('app.name'), {
    ...foot,
    x: 50,
    width: 220,
    size: 44,
    weight: 650,
    align: 'left',
  });
  write(pen, words.footer, { ...foot, x: WIDTH - 50, width: 570, size: 34, align: 'right' });
  return pen.canvas;
}
