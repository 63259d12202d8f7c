// What every picture is drawn with. It needs no network: the font is the page's own, and the
// drawings are in its code.

import { render, type VNode } from 'preact';
import { type Look, Piece } from '../../ui/Piece';

export type Pen = CanvasRenderingContext2D;
export type Chips = Record<Look, HTMLImageElement>;
/** Where something square goes, by its middle. */
export type Place = readonly [x: number, y: number, size: number, angle: number];

export function newPen(width: number, height: number): Pen {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('this browser cannot draw');
  return pen;
}

/** One of the page's own SVG drawings, as an image that a canvas takes. */
export function imageOf(drawing: VNode, size: number): Promise<HTMLImageElement> {
  const holder = document.createElement('div');
  render(drawing, holder);
  const svg = holder.firstElementChild as Element;
  for (const side of ['width', 'height']) svg.setAttribute(side, `${size}`);
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  render(null, holder);
  return new Promise((resolve, onerror) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror, src });
  });
}

export async function loadChips(size: number): Promise<Chips> {
  const chip = (look: Look): Promise<HTMLImageElement> => imageOf(<Piece look={look} />, size);
  return { gold: await chip('gold'), blue: await chip('blue') };
}

/** Draws about a point, at an angle. */
export function turned(pen: Pen, x: number, y: number, angle: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}

export function stamp(pen: Pen, image: CanvasImageSource, [x, y, size, angle]: Place): void {
  turned(pen, x, y, angle, () => pen.drawImage(image, -size / 2, -size / 2, size, size));
}

/** Fills the canvas with rays from a point. Flat colors keep the file small. */
export function drawRays(pen: Pen, x: number, y: number, [ground, ray]: [string, string]): void {
  const { width, height } = pen.canvas;
  pen.fillStyle = ground;
  pen.fillRect(0, 0, width, height);
  pen.beginPath();
  for (let at = 0; at < 12; at++) {
    pen.moveTo(x, y);
    pen.arc(x, y, width + height, ((at - 0.25) * Math.PI) / 6, ((at + 0.25) * Math.PI) / 6);
  }
  pen.fillStyle = ray;
  pen.fill();
}
