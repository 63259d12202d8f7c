import type { VNode } from 'preact';

const INK = '#2b1a12';

/** Each snack's shapes as path, fill and outline, and how far down its eyes are. */
const SNACKS: [shapes: [path: string, fill: string, stroke?: string][], eyes: number][] = [
  [
    [
      [
        'M50 12c13 0 16 15 21 27s11 18 11 28c0 16-15 24-32 24S18 83 18 67c0-10 6-16 11-28s8-27 21-27z',
        '#cfe58a',
        '#3c7a2a',
      ],
      ['M39 72a11 11 0 1 0 22 0 11 11 0 1 0-22 0', '#9a5b2c'],
    ],
    44,
  ],
  [
    [
      [
        'M28 36c0-16 44-18 46 2 2 26-14 48-46 54-6 1-6-4-3-7 11-13 3-30 3-49z',
        '#e8452c',
        '#96220f',
      ],
      ['M35 27q16-12 32 0l-14-5q-1-9 7-13-12 2-11 13z', '#3f8f2f', '#3f8f2f'],
    ],
    46,
  ],
  [
    [
      [
        'M50 10c4 18 34 20 34 50 0 19-16 29-34 29S16 79 16 60c0-30 30-32 34-50z',
        '#c88ad6',
        '#74308a',
      ],
    ],
    57,
  ],
  [
    [
      [
        'M14 62a11 11 0 0 1 6-20 11 11 0 0 1 17-13 12 12 0 0 1 26 0 11 11 0 0 1 17 13 11 11 0 0 1 6 20z',
        '#58a83f',
      ],
      ['M27 35a6 6 0 1 0 12 0 6 6 0 1 0-12 0M60 34a6 6 0 1 0 12 0 6 6 0 1 0-12 0', '#e8452c'],
      ['M11 78a39 42 0 0 1 78 0z', '#ffc233', '#8f5a00'],
    ],
    56,
  ],
  [
    [
      ['M29 33a21 21 0 0 1 42 0v30a21 21 0 0 1-42 0z', '#ffd44d', '#b47f00'],
      [
        'M50 92C28 92 18 74 18 54c14 4 26 16 32 30 6-14 18-26 32-30 0 20-10 38-32 38',
        '#58a83f',
        '#2f6b22',
      ],
    ],
    42,
  ],
  [
    [
      ['M16 54a34 34 0 1 0 68 0 34 34 0 1 0-68 0', '#8fd14f', '#3f8f2f'],
      ['M52 21q6-15 22-11-3 15-22 11', '#3f8f2f'],
    ],
    52,
  ],
  [
    [
      ['M13 57a37 32 0 1 0 74 0 37 32 0 1 0-74 0', '#f0603f', '#a22c14'],
      ['M50 30l-17 5 8-11-7-8 13 3 4-9 4 9 13-3-8 9 8 10z', '#3f8f2f'],
    ],
    56,
  ],
  [
    [
      ['M14 44L66 18q20 8 20 26v36H14z', '#ffd76a', '#b47f00'],
      ['M57 32a5 5 0 1 0 10 0 5 5 0 1 0-10 0M20 72a4 4 0 1 0 8 0 4 4 0 1 0-8 0', '#e8b02e'],
    ],
    55,
  ],
];
/** Their number shares no factor with the snacks', so that the first forty faces all differ. */
const BACKGROUNDS = ['#ffe0b3', '#cfe3ff', '#fff0b3', '#d9d6ff', '#c9ecf0'];

const MOUTHS = {
  smile: 'M-7 8q7 7 14 0',
  joy: 'M-8 7q8 15 16 0z',
  sly: 'M-6 10q8 4 13-3M-15-9l9 3M15-9l-9 3',
};

interface Props {
  /** The guest's, from 1. */
  number: number;
  mood?: keyof typeof MOUTHS;
}

/** A snack with a face, to know a guest by. Their name must stand beside it. */
export function Face({ number, mood = 'smile' }: Props): VNode {
  const [shapes, eyes] = SNACKS[(number - 1) % SNACKS.length] ?? [[], 0];
  return (
    <svg
      class="face"
      viewBox="-4 -4 108 108"
      aria-hidden="true"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <circle cx="50" cy="50" r="54" fill={BACKGROUNDS[(number - 1) % BACKGROUNDS.length]} />
      {shapes.map(([path, fill, stroke]) => (
        <path key={path} d={path} fill={fill} stroke={stroke} stroke-width="4" />
      ))}
      <g transform={`translate(50 ${eyes})`} stroke={INK}>
        <path d="M-10 0h.1M10 0h.1" stroke-width="9" />
        <path d="M-8.5-1.5h.1M11.5-1.5h.1" stroke="#fff" stroke-width="3" />
        <path d={MOUTHS[mood]} fill={mood === 'joy' ? INK : 'none'} stroke-width="3" />
      </g>
    </svg>
  );
}
