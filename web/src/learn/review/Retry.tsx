import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { ReviewedMove } from '../../base/generated/engine';
import type { BySide, Move } from '../../base/generated/rules';
import { closeSheet } from '../../base/router';
import { botLink } from '../../game/record/links';
import { cutTo, type Played } from '../../game/record/played';
import { describeEnding, endingOf } from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { looksOf, namesOf, type SeatView } from '../../game/table/seats';
import { Table } from '../../game/table/Table';
import { useGame } from '../../game/table/useGame';
import { Button } from '../../ui/Button';
import { useDelay } from '../../ui/useDelay';
import { Waiting } from '../../ui/Waiting';
import { t as core } from '../../words/core';
import { t } from '../../words/review';
import { standingOf } from './retrying';

const REPLY_MS = 700;

interface Props {
  /** The game from the position before `move`. */
  from: Played;
  /** The move to improve on. */
  move: ReviewedMove;
  seats: BySide<SeatView>;
}

/** Plays on from before a move against the most stubborn defense, which waits after a slip. */
export function Retry({ from, move, seats }: Props): VNode {
  const side = move.chooser;
  const names = namesOf(seats);
  const [moves, setMoves] = useState<Move[]>([]);
  const played = cutTo(from, moves);
  const { view, plies, settled, refusal, attempt } = useGame(played.game, (next) =>
    setMoves([...moves, next]),
  );
  const best = useReply('hint', played.game)?.answer;
  const standing = settled && best ? standingOf(move, plies, best, names) : undefined;
  const isOpen = standing?.phase === 'open';
  const isMine = view?.chooser === side;

  const reply = isOpen && !isMine ? best?.move : undefined;
  useDelay(REPLY_MS, reply ? () => setMoves([...moves, reply]) : null, [reply, moves]);
  if (!view) return <Waiting title={t('retry.title')} />;

  const ending = endingOf(view);
  const ended = ending && describeEnding(ending, view, names, looksOf(seats));
  const hasWon = view.outcome?.result === 'win' && view.outcome.winner === side;
  const detail = hasWon ? ended?.detail : standing?.phase === 'done' && standing.headline;
  const success = detail ? { headline: t('retry.won'), detail, look: seats[side].look } : null;
  const mine = plies.map(({ chooser }) => chooser).lastIndexOf(side);
  return (
    <Table
      title={t('retry.title')}
      view={view}
      busy={!settled || best === undefined || Boolean(reply)}
      seats={seats}
      near={side}
      headline={standing?.headline ?? '…'}
      hint={standing?.hint}
      drawings={standing?.drawings}
      refusal={refusal}
      help={played.game}
      onMove={isOpen && isMine ? attempt : undefined}
      verdict={success ?? ended}
      lost={!success}
      aside={<MoveList plies={plies} seats={seats} />}
      actions={
        <div class="row review-actions">
          <Button
            primary={standing?.phase === 'erred'}
            disabled={mine < 0}
            onClick={() => setMoves(moves.slice(0, mine))}
          >
            {core('game.undo')}
          </Button>
          {!ended && (
            <a class="button" href={botLink(played, { level: 'medium', side })}>
              {t('retry.bot')}
            </a>
          )}
          <Button primary={Boolean(success)} onClick={closeSheet}>
            {t('do.back')}
          </Button>
        </div>
      }
    />
  );
}
