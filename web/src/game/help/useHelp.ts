import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { GameSpec, Hint, Threat, Threats } from '../../base/generated/engine';
import type { BySide, Square } from '../../base/generated/rules';
import { t } from '../../words/core';
import { joined } from '../../words/joining';
import { shortName } from '../../words/names';
import { type Drawing, drawingOf, drawingOfMove } from '../board/Drawings';
import { endsOf } from '../board/geometry';

/** The step of a hint that shows the move. */
const MOVE_STEP = 2;

export interface Help {
  words?: string;
  /** A warning is of a danger, or of a win that is there to take. */
  tone?: 'warning' | 'chance';
  drawings: Drawing[];
  marked?: Square[];
}

/** Hints of which a player has only so many. Each shows the move at once. */
export interface CountedHints {
  left: number;
  /** Whether one has been spent on this turn. */
  isShown: boolean;
  spend(): unknown;
}

/** Help at a party, whose warnings also show a win that is there to take. */
export interface PartyHelp {
  hints: 'free' | 'none' | CountedHints;
}

/** The help for whoever chooses in `game`. `more` asks for the hint's next step, if it has one. */
export function useHelp(
  game: GameSpec | undefined,
  names: BySide<string>,
  party?: PartyHelp,
): Help & { more?: () => unknown } {
  const key = JSON.stringify(game);
  const [asked, setAsked] = useState({ key, times: 0 });
  const hints = party?.hints ?? 'free';
  const counted = typeof hints === 'object' ? hints : undefined;
  const times = counted?.isShown ? MOVE_STEP : asked.key === key ? asked.times : 0;
  const help = useHints(game, names, times, Boolean(party));
  if (hints === 'free') return { ...help, more: () => setAsked({ key, times: times + 1 }) };
  // None is spent on a move that is on the board already.
  const maySpend = counted && counted.left > 0 && !counted.isShown && help.tone !== 'chance';
  return { ...help, more: maySpend ? counted.spend : undefined };
}

/** The warning, or what so many hints give: first a nudge, and then the move. */
export function useHints(
  game: GameSpec | undefined,
  names: BySide<string>,
  times: number,
  showsWins = false,
): Help {
  const threats = useReply('threats', game ?? null)?.answer;
  const hint = useReply('hint', game && times > 0 ? game : null)?.answer;
  const win = showsWins && threats?.wins[0];
  if (win) return chanceOf(win);
  const warning = threats ? warningOf(threats, names) : { drawings: [] };
  if (!hint) return warning;
  if (times >= MOVE_STEP) return moveOf(hint);
  return { drawings: warning.drawings, words: t(`help.${hint.nudge}`), marked: hint.look };
}

function warningOf({ side, threats, traps, wins }: Threats, names: BySide<string>): Help {
  const dangers = [...threats, ...traps];
  if (dangers.length === 0) return { drawings: [] };
  const values = { name: shortName(names[side], Object.values(names)), squares: landings(dangers) };
  // The opponent's shape would draw the player to a block, and away from the win.
  if (wins.length > 0) return { words: t('help.race', values), drawings: [] };
  return {
    tone: 'warning',
    words: t(traps.length > 0 ? 'help.trap' : 'help.warning', values),
    drawings: dangers.map(({ goal }) => drawingOf(goal, 'danger')),
  };
}

function chanceOf({ move, goal }: Threat): Help {
  const { from, to } = endsOf(move);
  return {
    tone: 'chance',
    words: from ? t('help.winSlide', { from, to }) : t('help.winDrop', { to }),
    drawings: [drawingOf(goal, 'good'), drawingOfMove(move, 'good')],
    marked: [to],
  };
}

function moveOf({ move, nudge, shapes }: Hint): Help {
  const { from, to } = endsOf(move);
  const tone = nudge === 'block' ? 'danger' : 'good';
  return {
    words: from ? t('help.slide', { from, to }) : t('help.drop', { to }),
    drawings: [...shapes.map(({ goal }) => drawingOf(goal, tone)), drawingOfMove(move, 'good')],
    marked: [to],
  };
}

/** The squares on which the threats land: "a3 or e3". */
function landings(threats: Threat[]): string {
  const squares = new Set(threats.map(({ move }) => endsOf(move).to));
  return joined(squares, 'disjunction');
}
