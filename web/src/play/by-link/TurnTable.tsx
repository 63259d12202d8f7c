import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Side } from '../../base/generated/rules';
import { titleNaming } from '../../game/rules/house-rules';
import { describeEnding } from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { type SeatView, seatsFor } from '../../game/table/seats';
import { Table } from '../../game/table/Table';
import { useGame } from '../../game/table/useGame';
import { Face } from '../../ui/Face';
import { looksWhen, otherLook } from '../../ui/Piece';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/core';
import { sentences } from '../../words/joining';
import { w } from '../../words/link';
import { DamagedLink } from './DamagedLink';
import { isOpening, nameIn, scoreLine, statusAfterMove, statusToMove } from './describe';
import { proceed, remember } from './memory';
import { characterIn } from './summary';
import { TurnActions } from './TurnActions';
import { TurnSheets } from './TurnSheets';
import { judgedBy, playedIn, scoreAfter, type Turn, withMove, yourSide } from './turn';
import { useSending } from './useSending';
import { useUnveiling } from './useUnveiling';
import { WhatWins } from './WhatWins';
import '../../game/table/faces.css';

function seatsIn(turn: Turn): Record<Side, SeatView> {
  const [looks, score] = [looksWhen(turn.starter), scoreAfter(turn)];
  const plain = seatsFor(playedIn(turn).names, turn.starter, {
    x: score[looks.x],
    o: score[looks.o],
  });
  const outcome = turn.ending?.outcome;
  const seat = (side: Side): SeatView => {
    const mood = outcome?.result !== 'win' ? 'smile' : outcome.winner === side ? 'joy' : 'sad';
    const character = characterIn(turn.id, looks[side]);
    return {
      ...plain[side],
      character,
      face: <Face character={character} mood={mood} />,
      note: looks[side] === turn.you ? t('seat.you') : undefined,
    };
  };
  return { x: seat('x'), o: seat('o') };
}

/** The board, from the move that has come until the answer has gone. */
export function TurnTable({ turn: own }: { turn: Turn }): VNode {
  const shown = useUnveiling(own);
  const isUnveiling = shown !== own.game;
  const game = useGame(shown, (move) => proceed(withMove(own, move)));
  const { view, plies, error } = game;
  const isSettled = game.settled && !isUnveiling;
  const side = yourSide(own);
  const turn = view && isSettled ? judgedBy(own, view) : own;
  // Until the engine has spoken, a move is taken to have passed the turn, as most do.
  const isChooser = isSettled ? view?.chooser === side : own.stage !== 'sent' && own.drafted === 0;
  const isYourMove = !turn.ending && isChooser;
  const sender = useSending(turn);
  useLayoutEffect(() => {
    if (isSettled) remember(turn, isYourMove);
  }, [isSettled, turn.time]);

  if (error) return <DamagedLink known={null} error={error} moves={own.game.moves} />;
  if (!view) return <Waiting title={w('title')} />;

  const ending = isUnveiling ? null : turn.ending;
  const seats = seatsIn({ ...turn, ending });
  const you = turn.names[turn.you] ? undefined : side;
  // A finished game from a replay's link may be anybody's.
  const known = turn.time > 0 ? side : undefined;
  const isCopied = sender.result === 'copied' && turn.stage !== 'unsent';
  const verdict = ending && {
    ...describeEnding(ending, view, playedIn(turn).names, looksWhen(turn.starter), known),
    score: scoreLine(turn),
  };
  const status = isUnveiling
    ? { headline: t('turn.theirs', { name: nameIn(turn, otherLook(turn.you)) }), hint: '' }
    : isYourMove
      ? statusToMove(turn, view)
      : statusAfterMove(turn, isCopied);

  return (
    <Table
      title={titleNaming(w('title'), view.rules)}
      tab={verdict?.headline ?? status.headline}
      class="by-link"
      view={view}
      busy={!isSettled}
      seats={seats}
      near={side}
      you={you}
      onMove={isYourMove && !isUnveiling ? game.attempt : undefined}
      {...status}
      refusal={game.refusal}
      verdict={verdict}
      lost={ending?.outcome.result === 'win' && ending.outcome.winner !== side}
      remark={
        <p class="link-remark" role="status">
          {isCopied && sentences(w('copied'), w('copiedHelp'))}
        </p>
      }
      aside={<MoveList plies={plies} seats={seats} />}
      actions={
        <>
          {!ending && turn.stage !== 'sent' && isOpening(turn) && <WhatWins rules={view.rules} />}
          <TurnActions
            turn={{ ...turn, ending }}
            view={view}
            isYourMove={isYourMove || isUnveiling}
            isSettled={isSettled}
            send={sender.send}
          />
        </>
      }
    >
      <TurnSheets turn={turn} isYourMove={isYourMove} plies={plies} seats={seats} sender={sender} />
    </Table>
  );
}
