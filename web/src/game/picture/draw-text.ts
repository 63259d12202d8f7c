// Words on a canvas, in any script and of any length.

import type { Pen } from './canvas';

/** A font that has not come by then is on a server that is gone. */
const FONT_PATIENCE_MS = 1500;

/** What is not broken: an isolated name, a Chinese or Japanese sign with its marks, or a word. */
const PIECE =
  /\u2068[^\u2069]*\u2069\S*? ?|[「（]?[\u3040-\u9fff][ーっゃゅょッャュョァィゥェォ」、。\uff01-\uff07\uff09-\uff1f]*|[^ \u3040-\u9fff\u2068]+ ?| /g;

function fontOf(weight: number, size: number): string {
  return `${weight} ${size}px ${getComputedStyle(document.documentElement).fontFamily}`;
}

/** A canvas does not wait for a font, and would use another. */
export function loadFonts(text: string): Promise<unknown> {
  const loading = document.fonts.load(fontOf(600, 16), text).catch(() => {});
  return Promise.race([loading, new Promise((late) => setTimeout(late, FONT_PATIENCE_MS))]);
}

function wrapped(pen: Pen, text: string, width: number): string[] {
  const lines = [''];
  for (const piece of text.match(PIECE) ?? []) {
    const line = lines.pop() ?? '';
    const fits = !line || pen.measureText((line + piece).trim()).width <= width;
    lines.push(...(fits ? [line + piece] : [line, piece]));
  }
  return lines.map((line) => line.trim());
}

/** As few lines as fit, and those of about the same length. */
function balanced(pen: Pen, text: string, width: number): string[] {
  let lines = wrapped(pen, text, width);
  for (let narrower = width; lines.length > 1 && narrower > 0; narrower -= 20) {
    const tried = wrapped(pen, text, narrower);
    if (tried.length > lines.length) break;
    lines = tried;
  }
  return lines;
}

export interface TextBox {
  x: number;
  /** The middle of the lines. */
  y: number;
  width: number;
  lines?: number;
  size: number;
  weight?: number;
  color: string;
  align?: CanvasTextAlign;
}

/** Writes all of a text within a box, smaller if it must. */
export function write(pen: Pen, text: string, box: TextBox): void {
  const { x, y, width, lines: most = 1, weight = 400, color, align = 'center' } = box;
  let [size, lines] = [box.size, [text]];
  for (; ; size *= 0.95) {
    pen.font = fontOf(weight, size);
    if (most > 1) lines = balanced(pen, text, width);
    const fits = lines.length <= most && lines.every((it) => pen.measureText(it).width <= width);
    if (fits || size < box.size / 2) break;
  }
  Object.assign(pen, { fillStyle: color, textAlign: align, textBaseline: 'middle' });
  lines.forEach((line, at) => {
    pen.fillText(line, x, y + (at - (lines.length - 1) / 2) * size * 1.22, width);
  });
}

/** Writes the first of ever shorter texts that can still be read when it is made to fit. */
export function writeFitting(pen: Pen, texts: string[], box: TextBox): void {
  pen.font = fontOf(box.weight ?? 400, box.size * 0.6);
  write(pen, texts.find((text) => pen.measureText(text).width <= box.width) ?? '…', box);
}
