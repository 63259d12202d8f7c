import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { GameSpec, Hint, Threat, Threats } from '../../base/generated/engine';
import type { BySide, Square } from '../../base/generated/rules';
import { t } from '../../words/core';
import { joined } from '../../words/joining';
import { shortName } from '../../words/names';
import { type Drawing, drawingOf, drawingOfMove } from '../board/Drawings';
import { endsOf } from '../board/geometry';

export interface Help {
  words?: string;
  isWarning?: boolean;
  drawings: Drawing[];
  marked?: Square[];
}

/** The help for whoever chooses in `game`. `more` asks for the hint's next step. */
export function useHelp(
  game: GameSpec | undefined,
  names: BySide<string>,
): Help & { more?: () => void } {
  const key = JSON.stringify(game);
  const [asked, setAsked] = useState({ key, times: 0 });
  const times = asked.key === key ? asked.times : 0;
  const more = (): void => setAsked({ key, times: times + 1 });
  return { ...useHints(game, names, times), more: game && more };
}

/** The warning, or what so many hints give: first a nudge, and then the move. */
export function useHints(game: GameSpec | undefined, names: BySide<string>, times: number): Help {
  const threats = useReply('threats', game ?? null)?.answer;
  const hint = useReply('hint', game && times > 0 ? game : null)?.answer;
  const warning = threats ? warningOf(threats, names) : { drawings: [] };
  if (!hint) return warning;
  if (times > 1) return moveOf(hint);
  return { drawings: warning.drawings, words: t(`help.${hint.nudge}`), marked: hint.look };
}

function warningOf({ side, threats, traps, wins }: Threats, names: BySide<string>): Help {
  const dangers = [...threats, ...traps];
  if (dangers.length === 0) return { drawings: [] };
  const values = { name: shortName(names[side], Object.values(names)), squares: landings(dangers) };
  // The opponent's shape would draw the player to a block, and away from the win.
  if (wins.length > 0) return { words: t('help.race', values), drawings: [] };
  return {
    isWarning: true,
    words: t(traps.length > 0 ? 'help.trap' : 'help.warning', values),
    drawings: dangers.map(({ goal }) => drawingOf(goal, 'danger')),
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
