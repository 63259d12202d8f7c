import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { Move, Setup } from '../../base/generated/rules';
import { Board, useSelection } from '../../game/board/Board';
import { drawingOf } from '../../game/board/Drawings';
import { analysisLink } from '../../game/record/links';
import { unplayed } from '../../game/record/played';
import { USUAL_RULES } from '../../game/rules/house-rules';
import { useGame } from '../../game/table/useGame';
import { Button } from '../../ui/Button';
import { useDelay } from '../../ui/useDelay';
import { t } from '../../words/guide';
import { describeValue, notesFor } from '../analysis/values';

/** Long enough to see the threats before Blue answers them. */
const REPLY_MS = 1100;

interface Props {
  name: string;
  start?: Setup;
  /** Whether each of Gold's moves shows its result. */
  showsValues?: boolean;
}

/** A position to play out as Gold, against perfect play. */
export function LiveBoard({ name, start, showsValues }: Props): VNode {
  const [moves, setMoves] = useState<Move[]>([]);
  const game = { rules: USUAL_RULES, start, moves };
  const { view, settled, refusal, attempt } = useGame(game, (move) => setMoves([...moves, move]));
  const played = unplayed(game);
  const isBlues = settled && view?.chooser === 'o';
  const position = settled && view ? { rules: USUAL_RULES, position: view.position } : null;
  const analysis = useReply('analyze', position)?.answer;
  const threats = useReply('threats', isBlues ? game : null)?.answer?.threats ?? [];
  const reply = useReply('hint', isBlues && !view.outcome ? game : null)?.answer?.move;
  const [selected, onSelect] = useSelection(`${view?.position}`);
  useDelay(REPLY_MS, reply ? () => setMoves([...moves, reply]) : null, [reply, moves]);

  return (
    <figure class="live-board" aria-label={name} data-ply={analysis && view?.ply}>
      {view ? (
        <Board
          {...view}
          names={played.names}
          selected={selected}
          onSelect={onSelect}
          onMove={view.chooser === 'x' ? attempt : undefined}
          drawings={threats.map(({ goal }) => drawingOf(goal, 'good'))}
          notes={
            showsValues && analysis && !isBlues
              ? notesFor(analysis, { ...played, turn: view.turn }, selected)
              : undefined
          }
        />
      ) : (
        <div class="board" />
      )}
      <p role="status">
        {refusal ??
          (analysis && view && describeValue(analysis.value, { ...played, turn: view.turn }))}
      </p>
      <div class="row">
        <Button disabled={moves.length === 0} onClick={() => setMoves([])}>
          {t('reset')}
        </Button>
        <a class="button" href={analysisLink(played)}>
          {t('analyze')}
        </a>
      </div>
    </figure>
  );
}
