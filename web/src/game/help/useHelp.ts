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
  /** Asks for the hint's next step: first a nudge, then the move. */
  more?: () => void;
}

/** The warning, and the hint once asked for, for the player who chooses in `game`. */
export function useHelp(game: GameSpec | undefined, names: BySide<string>): Help {
  const key = JSON.stringify(game);
  const [asked, setAsked] = useState({ key, times: 0 });
  const times = asked.key === key ? asked.times : 0;
  const threats = useReply('threats', game ?? null)?.answer;
  const hint = useReply('hint', game && times > 0 ? game : null)?.answer;
  if (!game) return { drawings: [] };

  const more = (): void => setAsked({ key, times: times + 1 });
  const warning = threats ? warningOf(threats, names) : { drawings: [] };
  if (!hint) return { ...warning, more };
  if (times > 1) return { ...moveOf(hint), more };
  return { drawings: warning.drawings, words: t(`help.${hint.nudge}`), marked: hint.look, more };
}

function warningOf({ side, threats, traps }: Threats, names: BySide<string>): Help {
  const dangers = [...threats, ...traps];
  if (dangers.length === 0) return { drawings: [] };
  const values = { name: shortName(names[side]), squares: landings(dangers) };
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
