import { useState } from 'preact/hooks';
import type { ReplayAnswer } from '../../base/generated/engine';
import type { View } from '../../base/generated/rules';
import type { Played } from '../../game/record/played';
import { moveNumber } from '../../game/table/counting';
import { describeEnding, describeLastMove, type Verdict } from '../../game/table/describe';
import { seatsFor, shortNames } from '../../game/table/seats';
import type { TableProps } from '../../game/table/Table';
import { looksWhen } from '../../ui/Piece';
import { useDelay } from '../../ui/useDelay';
import { t } from '../../words/core';
import { replayWords } from '../../words/replay';

const MOVE_MS = 900;

/** How many moves are on the board, and whether the next comes by itself. */
export interface Playhead {
  at: number;
  running: boolean;
}

interface Replay extends Playhead {
  last: number;
  show(at: number, running?: boolean): void;
  table: Pick<TableProps, 'view' | 'seats' | 'near' | 'headline' | 'hint' | 'verdict'> | undefined;
}

function verdictOn({ names, starter, ending }: Played, final: View): Verdict {
  if (ending) return describeEnding(ending, final, names, looksWhen(starter));
  const name = shortNames(names)[final.chooser];
  return { headline: t('end.unfinished'), detail: replayWords('replay.stops', { name }) };
}

/** Goes through a game from `first`. While `isHeld`, no move comes by itself. */
export function useReplay(
  played: Played,
  { views, plies }: ReplayAnswer,
  first: Playhead = { at: 0, running: true },
  isHeld = false,
): Replay {
  const last = plies.length;
  const [playhead, setPlayhead] = useState(first);
  const { at } = playhead;
  const running = playhead.running && at < last;
  const show = (at: number, running = false): void => setPlayhead({ at, running });
  useDelay(MOVE_MS, running && !isHeld ? () => show(at + 1, true) : null, [at]);

  const view = views[at];
  const count = { number: moveNumber(plies, at), total: moveNumber(plies, last) };
  const table: Replay['table'] = view && {
    view,
    seats: seatsFor(played.names, played.starter),
    near: 'x',
    headline: at === 0 ? replayWords('replay.start') : replayWords('replay.at', count),
    hint: describeLastMove(view, played.names),
    verdict: at === last ? verdictOn(played, view) : null,
  };
  return { at, last, running, show, table };
}
