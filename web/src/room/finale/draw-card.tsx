// Draws a card as a picture.

import { render, type VNode } from 'preact';
import { Face } from '../../ui/Face';
import { type Look, Piece } from '../../ui/Piece';
import { t as core } from '../../words/core';
import { isolated } from '../../words/translator';
import type { Card } from './cards';
import type { CardWords } from './describe';
import { drawBoard } from './draw-board';
import { loadFonts, write } from './draw-text';

type Pen = CanvasRenderingContext2D;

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

/** One of the page's own SVG pictures, as an image that a canvas takes. */
function imageOf(picture: VNode, size: number): Promise<HTMLImageElement> {
  const holder = document.createElement('div');
  render(picture, holder);
  const svg = holder.firstElementChild as Element;
  for (const side of ['width', 'height']) svg.setAttribute(side, `${size}`);
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  render(null, holder);
  return new Promise((resolve, onerror) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror, src });
  });
}

function turned(pen: Pen, x: number, y: number, angle: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}

function drawBackdrop(pen: Pen, card: Card, chips: Record<Look, HTMLImageElement>): void {
  const sky = pen.createLinearGradient(0, 0, 0, HEIGHT);
  sky.addColorStop(0, '#5149bd');
  sky.addColorStop(1, '#27226f');
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  CONFETTI.forEach(([x, y, size, angle], at) => {
    const chip = chips[at % 3 === 1 ? 'blue' : 'gold'];
    if (card.picture || y < HEIGHT / 2)
      turned(pen, x, y, angle, () => pen.drawImage(chip, -size / 2, -size / 2, size, size));
  });
}

/** Needs no network: the font is the page's own, and the pictures are in its code. */
export async function drawCard(card: Card, words: CardWords): Promise<Blob> {
  const at = card.picture ? WITH_BOARD : WITHOUT;
  const [face, gold, blue] = await Promise.all([
    imageOf(<Face character={card.character} mood="joy" />, at.faceSize),
    imageOf(<Piece look="gold" />, BOARD / 5),
    imageOf(<Piece look="blue" />, BOARD / 5),
    loadFonts(Object.values(words).join('')),
  ]);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('this browser cannot draw');

  drawBackdrop(pen, card, { gold, blue });
  pen.drawImage(face, MIDDLE - at.faceSize / 2, at.face - at.faceSize / 2);
  const line = { x: MIDDLE, width: WIDTH - 100, color: '#fff' };
  write(pen, isolated(words.name), { ...line, y: at.name, size: 68, weight: 600 });
  write(pen, words.title, { ...line, y: at.title, size: 100, weight: 650, color: '#ffc233' });
  write(pen, words.feat, { ...line, y: at.feat, size: 46, lines: 2 });
  const { picture } = card;
  if (picture) {
    turned(pen, MIDDLE, 955, 0.045, () => {
      pen.scale(BOARD / 5, BOARD / 5);
      pen.translate(-2.5, -2.5);
      drawBoard(pen, picture, { gold, blue });
    });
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
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('no picture'))));
  });
}
