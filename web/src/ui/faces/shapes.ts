export const INK = '#2b1a12';

/** A path in a square of 100, with its fill, its outline and that outline's width. */
export type Shape = [path: string, fill: string, stroke?: string, width?: number];

/** Something that can wear a face. */
export interface Figure {
  shapes: Shape[];
  /** How far down its eyes are. */
  eyes: number;
  /** How far down a hat's brim sits, if it ever wears one. */
  brim?: number;
  /** The color behind it. */
  backdrop: string;
}

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0`;
}

export function line(path: string, color: string, width = 3): Shape {
  return [path, 'none', color, width];
}

/** Round spots at points such as `'20 30,40 50'`. */
export function dots(points: string, color: string, width: number): Shape {
  return line(`M${points.replace(/,/g, 'h.1M')}h.1`, color, width);
}

/** The light on something round. */
export function gleam(path: string): Shape {
  return line(path, '#fff9', 4);
}
