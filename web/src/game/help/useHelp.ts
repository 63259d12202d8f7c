import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { GameSpec, Hint, Threat, Threats } from '../../base/generated/engine';
import type { BySide, Move, Square } from '../../base/generated/rules';
import { t } from '../../words/core';
import { joined } from '../../words/joining';
import { shortName } from '../../words/names';
import { type Drawing, drawingOf, drawingOfMove } from '../board/Drawings';
import { endsOf } from '../board/geometry';

export interface Help {
  words?: string;
  /** A warning is of a danger, or of a win that is there to take. */
  tone?: 'warning' | 'chance';
  drawings: Drawing[];
  marked?: Square[];
}

/** Hints of which a player has only so many. Each shows Wasabi's move, which also sets traps. */
export interface CountedHints {
  left: number;
  /** Whether one has been spent on this turn. */
  isShown: boolean;
  /** The same throughout a game, so that a reload shows the same move. */
  seed: number;
  spend(): unknown;
}

/** Help at a party, whose warnings also show a win that is there to take. */
export interface PartyHelp {
  hints: 'free' | 'none' | CountedHints;
  /** The player's moves, if the opponent sees this screen too. */
  sharedMoves?: Move[];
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
  const times = asked.key === key ? asked.times : 0;
  const help = useHints(game, names, times, party);
  const wanted = game && counted?.isShown ? { game, seed: counted.seed } : null;
  const best = useReply('bot_move', wanted && { ...wanted, level: 'wasabi' })?.answer;
  if (hints === 'free') return { ...help, more: () => setAsked({ key, times: times + 1 }) };
  // None is spent on a move that is on the board already.
  if (help.tone === 'chance') return help;
  if (best) return adviceOf(best.move, help.drawings);
  const maySpend = counted && counted.left > 0 && !counted.isShown;
  return { ...help, more: maySpend ? counted.spend : undefined };
}

/** The warning, or what so many hints give: first a nudge, and then the move. */
export function useHints(
  game: GameSpec | undefined,
  names: BySide<string>,
  times: number,
  party?: PartyHelp,
): Help {
  const threats = useReply('threats', game ?? null)?.answer;
  const hint = useReply('hint', game && times > 0 ? game : null)?.answer;
  const win = party && threats?.wins[0];
  if (win) return chanceOf(win);
  const warning = threats
    ? warningOf(discreet(threats, party?.sharedMoves), names)
    : { drawings: [] };
  if (!hint) return warning;
  if (times > 1) return moveOf(hint);
  return { drawings: warning.drawings, words: t(`help.${hint.nudge}`), marked: hint.look };
}

/** A second threat, or one that cannot be blocked, would show the opponent a forced win. */
function discreet(all: Threats, moves?: Move[]): Threats {
  if (!moves) return all;
  const reach = moves.map((move) => endsOf(move).to);
  const square = all.threats.map(({ move }) => endsOf(move).to).find((to) => reach.includes(to));
  return { ...all, threats: all.threats.filter(({ move }) => endsOf(move).to === square) };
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
    ...adviceOf(move, [drawingOf(goal, 'good')]),
    tone: 'chance',
    words: from ? t('help.winSlide', { from, to }) : t('help.winDrop', { to }),
  };
}

function moveOf({ move, nudge, shapes }: Hint): Help {
  const tone = nudge === 'block' ? 'danger' : 'good';
  return adviceOf(
    move,
    shapes.map(({ goal }) => drawingOf(goal, tone)),
  );
}

/** A move to make, over the drawings that say why. */
function adviceOf(move: Move, reasons: Drawing[]): Help {
  const { from, to } = endsOf(move);
  return {
    words: from ? t('help.slide', { from, to }) : t('help.drop', { to }),
    drawings: [...reasons, drawingOfMove(move, 'good')],
    marked: [to],
  };
}

/** The squares on which the threats land: "a3 or e3". */
function landings(threats: Threat[]): string {
  const squares = new Set(threats.map(({ move }) => endsOf(move).to));
  return joined(squares, 'disjunction');
}
