// A browser writes only full-color PNGs, which are several times as large as one with a palette.

import { crc32, deflateSync } from 'node:zlib';

type Color = number[];

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** A rarer color that is nearer than this to one in the palette gets no place of its own. */
const ALIKE = 27;
/** A color with this many pixels is a surface and not an edge, and is kept exactly. */
const SURFACE = 400;

function distance(a: Color, b: Color): number {
  return Math.hypot(...a.map((part, at) => part - b[at]));
}

function chunk(type: string, data: Uint8Array): Buffer {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

export function palettePng(rgba: Buffer, width: number, height: number): Buffer {
  const pixels = Array.from({ length: width * height }, (_, at) => rgba.readUIntBE(4 * at, 3));
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);

  const palette: Color[] = [];
  const places = new Map<number, number>();
  for (const [pixel, count] of [...counts].sort((a, b) => b[1] - a[1])) {
    const color = [pixel >> 16, (pixel >> 8) & 255, pixel & 255];
    const distances = palette.map((other) => distance(color, other));
    const least = Math.min(...distances);
    const isNew = palette.length < 256 && (count > SURFACE || least > ALIKE);
    places.set(pixel, isNew ? palette.push(color) - 1 : distances.indexOf(least));
  }

  // Each row starts with a zero, for no filter.
  const rows = Buffer.alloc((width + 1) * height);
  for (const [at, pixel] of pixels.entries()) {
    rows[at + Math.floor(at / width) + 1] = places.get(pixel) ?? 0;
  }
  // Eight bits a pixel, with a palette.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(palette.flat())),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
