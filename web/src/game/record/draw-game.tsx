// Draws a finished game as a picture.

import type { BySide, Side, View } from '../../base/generated/rules';
import { Face, type Mood } from '../../ui/Face';
import { looksWhen, sideOf } from '../../ui/Piece';
import { t as core } from '../../words/core';
import { cutsOf } from '../../words/names';
import { t } from '../../words/sharing';
import { isolated } from '../../words/translator';
import { drawingOf } from '../board/Drawings';
import { endsOf, opponent, SIDES } from '../board/geometry';
import { drawRays, imageOf, loadChips, newPen, type Place, stamp } from '../picture/canvas';
import { drawBoard, type Scene } from '../picture/draw-board';
import { loadFonts, write, writeFitting } from '../picture/draw-text';
import type { Ending, Verdict } from '../table/describe';
import type { SeatView } from '../table/seats';
import type { Played } from './played';

export interface FinishedGame extends Played {
  ending: Ending;
  view: View;
  verdict: Verdict;
  characters: BySide<SeatView['character']>;
}

export const WIDTH = 1080;
export const HEIGHT = 1350;
const MIDDLE = WIDTH / 2;
const BOARD: Place = [MIDDLE, 630, 680, 0];
const FACE = 160;
/** The middle of each player's face. Their name is below it. */
const PLAYERS = { x: 290, o: WIDTH - 290, y: 1100 };
const [GOLD, CREAM, SAND] = ['#ffc233', '#fff8ea', '#dcc3a0'];

/** The winner's chips fly up both sides of the board. */
const CONFETTI: Place[] = [
  [85, 330, 74, 0.4],
  [125, 500, 40, 1.9],
  [65, 660, 56, -0.5],
  [110, 890, 44, 1.1],
  [985, 310, 46, -0.9],
  [1005, 490, 68, 0.7],
  [960, 700, 38, 0.3],
  [1000, 880, 60, 2.4],
];

function sceneOf({ view, starter }: FinishedGame): Scene {
  const { pieces, goal, last } = view;
  return {
    gold: pieces[sideOf('gold', starter)],
    blue: pieces[sideOf('blue', starter)],
    highlight: 'win',
    shape: goal?.squares ?? [],
    form: goal && drawingOf(goal, 'good').form === 'outline' ? 'outline' : 'line',
    play: last ? endsOf(last).to : null,
  };
}

function moodOf({ outcome }: Ending, side: Side): Mood {
  if (outcome.result === 'draw') return 'smile';
  return outcome.winner === side ? 'joy' : 'wow';
}

export async function drawGame(game: FinishedGame): Promise<HTMLCanvasElement> {
  const { names, starter, ending, verdict, characters } = game;
  const faceOf = (side: Side): Promise<HTMLImageElement> | null => {
    const character = characters[side];
    if (character === undefined) return null;
    return imageOf(<Face character={character} mood={moodOf(ending, side)} />, FACE);
  };
  const [chips, x, o] = await Promise.all([
    loadChips(FACE),
    faceOf('x'),
    faceOf('o'),
    loadFonts([verdict.headline, verdict.detail, names.x, names.o].join('')),
  ]);

  const pen = newPen(WIDTH, HEIGHT);
  drawRays(pen, BOARD[0], BOARD[1], ['#2b1a12', '#382016']);
  if (verdict.look) for (const place of CONFETTI) stamp(pen, chips[verdict.look], place);
  const line = { x: MIDDLE, width: WIDTH - 100 };
  const y = verdict.detail ? 108 : 145;
  write(pen, verdict.headline, { ...line, y, size: 108, weight: 650, color: GOLD });
  write(pen, verdict.detail, { ...line, y: 205, size: 50, color: CREAM });
  drawBoard(pen, sceneOf(game), chips, BOARD);

  for (const side of SIDES) {
    const [look, face, across] = [looksWhen(starter)[side], { x, o }[side], PLAYERS[side]];
    stamp(pen, face ?? chips[look], [across, PLAYERS.y, face ? FACE : 140, 0]);
    if (face) stamp(pen, chips[look], [across + 68, PLAYERS.y + 48, 76, 0]);
    const color = look === verdict.look ? GOLD : CREAM;
    const box = { x: across, y: PLAYERS.y + 122, width: 460, size: 56, weight: 600, color };
    writeFitting(pen, cutsOf(names[side], [names[opponent(side)]]).map(isolated), box);
  }
  write(pen, t('picture.versus'), { ...line, y: PLAYERS.y, size: 64, weight: 600, color: SAND });
  write(pen, core('app.name'), { ...line, y: HEIGHT - 52, size: 46, weight: 650, color: SAND });
  return pen.canvas;
}
