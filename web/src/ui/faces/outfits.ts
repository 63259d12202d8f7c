import { dots, INK, line, oval, type Shape } from './shapes';

export interface Outfit {
  /** In place of the snack's own backdrop. */
  backdrop?: string;
  pattern: Shape[];
  /** Drawn around the middle of its brim. */
  hat?: Shape[];
  /** Drawn around the point between the eyes. */
  worn?: Shape[];
}

/** Rooms store a place in this list, so its order must stay. */
export const OUTFITS = {
  plain: { pattern: [] },
  sombrero: {
    backdrop: '#27b3ab',
    pattern: [
      [
        'M50 50L36-2q14-3.5 28 0zl38-38q10 10 14 24zl52 14q-4 14-14 24zl14 52q-14 3.5-28 0zL12 88Q2 78-2 64zL-2 36q4-14 14-24z',
        '#6fd6cb',
      ],
    ],
    hat: [
      ['M-16-5c2-30 30-30 32 0z', '#f7d488', '#7d4a1c', 3.5],
      line('M-13-11q13 4 26 0', '#e8452c', 5),
      ['M-43-11Q0 1 43-11C40 12-40 12-43-11z', '#f7d488', '#7d4a1c', 3.5],
      line('M-30-3l6 3 6-2 6 4 6-3L0 3l6-4 6 3 6-4 6 2 6-3', '#e8452c', 2),
    ],
  },
  glasses: {
    backdrop: '#38307f',
    pattern: [
      [oval(50, 50, 45), '#d6d2ff'],
      dots('0 50,100 50,50 0,15 15,85 15,15 85,85 85', '#ffe27a', 4),
    ],
    worn: [
      [`${oval(-12.5, -1, 11)}${oval(12.5, -1, 11)}`, '#fffc', INK, 3.5],
      line('M-24-3l-4-2M24-3l4-2', INK, 3.5),
      ['M0 30l-14-7v14l28-14v14z', '#ff5d8f', '#8a1743', 3],
      dots('0 30', '#8a1743', 8),
    ],
  },
  chef: {
    backdrop: '#ff9ec6',
    pattern: [dots('12 32,88 32,5 56,95 56,16 80,84 80,28 10,72 10,36 96,64 96', '#ffe3ef', 10)],
    hat: [
      [
        'M-17 3v-13c-17-3-11-23 3-18 4-12 24-12 28 0 14-5 20 15 3 18V3q-17 4-34 0z',
        '#fff',
        '#5c4a55',
        3.5,
      ],
      line('M-16-6q16 3 32 0M-7-12l-1-7M7-12l1-7', '#c9bcc4', 2.5),
    ],
  },
} satisfies Record<string, Outfit>;

export type OutfitName = keyof typeof OUTFITS;
