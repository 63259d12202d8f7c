import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { GameSpec, Hint } from '../../base/generated/engine';
import type { BySide, Move, Side } from '../../base/generated/rules';
import { drawingOfMove } from '../../game/board/Drawings';
import { gameQuery } from '../../game/record/played';
import { movesToWin } from '../../game/table/counting';
import { describeEnding, endingOf } from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { looksOf, namesOf, type SeatView } from '../../game/table/seats';
import { Table, type TableProps } from '../../game/table/Table';
import { useGame } from '../../game/table/useGame';
import { Button } from '../../ui/Button';
import { useDelay } from '../../ui/useDelay';
import { Waiting } from '../../ui/Waiting';
import { t as core } from '../../words/core';
import { t } from '../../words/review';

const REPLY_MS = 700;

interface Props {
  /** The position before the mistake. */
  from: GameSpec;
  /** The player who made it. */
  side: Side;
  seats: BySide<SeatView>;
  onBack: () => void;
}

/** Plays on from before a mistake against the most stubborn defense, which waits after a new one. */
export function Retry({ from, side, seats, onBack }: Props): VNode {
  const [moves, setMoves] = useState<Move[]>([]);
  const spec = { ...from, moves };
  const { view, plies, settled, refusal, attempt } = useGame(spec, (move) =>
    setMoves([...moves, move]),
  );
  const first = useReply('hint', from)?.answer;
  const best = useReply('hint', spec)?.answer;
  const hasErred = Boolean(first && best && best.favored !== first.favored);
  const isMine = view?.chooser === side;

  const reply = settled && !isMine && !hasErred ? best?.move : undefined;
  useDelay(REPLY_MS, reply ? () => setMoves([...moves, reply]) : null, [reply, moves]);
  if (!view || !first) return <Waiting title={t('retry.title')} />;

  const names = namesOf(seats);
  const ending = endingOf(view);
  const ended = ending && describeEnding(ending, view, names, looksOf(seats));
  const hasWon = view.outcome?.result === 'win' && view.outcome.winner === side;
  const mine = plies.findLastIndex(({ chooser }) => chooser === side);
  const isReady = settled && best !== undefined && !reply;

  let words: Pick<TableProps, 'headline' | 'hint' | 'drawings'>;
  if (moves.length === 0) {
    const prospect = first.favored === side ? 'findWin' : first.favored ? 'findLonger' : 'findDraw';
    words = { headline: t('retry.find'), hint: t(`retry.${prospect}`, { name: names[side] }) };
  } else if (!best) words = { headline: '…' };
  else if (hasErred) {
    words = {
      headline: t(best.favored ? 'retry.loses' : 'retry.slips'),
      hint: t('retry.undo', { move: best.move }),
      drawings: [drawingOfMove(best.move, 'danger')],
    };
  } else words = describeProgress(best, side, names);

  const undo = (
    <Button primary={hasErred} disabled={mine < 0} onClick={() => setMoves(moves.slice(0, mine))}>
      {core('game.undo')}
    </Button>
  );
  const back = (
    <Button primary={hasWon} onClick={onBack}>
      {t('do.back')}
    </Button>
  );
  return (
    <Table
      title={t('retry.title')}
      view={view}
      busy={!isReady}
      seats={seats}
      near={side}
      {...words}
      refusal={refusal}
      help={spec}
      onMove={isReady && isMine && !hasErred ? attempt : undefined}
      verdict={ended && (hasWon ? { ...ended, headline: t('retry.won') } : ended)}
      lost={!hasWon}
      aside={<MoveList plies={plies} seats={seats} />}
      actions={
        <div class="row review-actions">
          {undo}
          {!ended && (
            <a class="button" href={`#/bot?level=medium&side=${side}&${gameQuery(spec)}`}>
              {t('retry.bot')}
            </a>
          )}
          {back}
        </div>
      }
    />
  );
}

function describeProgress({ favored, value }: Hint, side: Side, names: BySide<string>) {
  if (!favored || value.result === 'draw') {
    return { headline: t('retry.holding'), hint: t('retry.perfect') };
  }
  const count = movesToWin(value);
  return {
    headline: t(favored === side ? 'retry.winning' : 'line.head', { count, name: names[favored] }),
  };
}
