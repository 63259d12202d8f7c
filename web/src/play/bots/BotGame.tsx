import type { VNode } from 'preact';
import { unreachable } from '../../base/engine/http';
import type { Move, View } from '../../base/generated/rules';
import { openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { settings } from '../../base/storage/settings';
import { AfterGame } from '../../game/menu/AfterGame';
import { judged } from '../../game/record/played';
import { titleUnder } from '../../game/rules/house-rules';
import { MoreButton, RulesButton } from '../../game/table/buttons';
import { describeEnding, describeScore, describeTask } from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { seatsFor } from '../../game/table/seats';
import { Table } from '../../game/table/Table';
import { useGame } from '../../game/table/useGame';
import { DamagedSave } from '../../game/trouble/DamagedGame';
import { Button } from '../../ui/Button';
import { Face } from '../../ui/Face';
import { looksWhen } from '../../ui/Piece';
import { Waiting } from '../../ui/Waiting';
import { b } from '../../words/bots';
import { t } from '../../words/core';
import { s } from '../../words/sparring';
import { BotSheets } from './BotSheets';
import { gameIn, type Match, match, noteAid, tallyWith } from './match';
import { NextGameButton } from './NextGameButton';
import { goBackTo, nextGame, takingBack } from './next-game';
import { namesAgainst } from './opponent';
import { playedIn } from './played';
import { LeftNotice, NewRating } from './RatingNews';
import { resultFor } from './scores';
import { Saying, useSeatsInPlay } from './seats';
import { useBotMove, useDrawOffer } from './useBot';
import { useRatingKept, useRatingStep } from './useRating';
import { useReaction } from './useReaction';

/** A draw is suggested from this ply on. Bots avoid repeating positions, so those tell nothing. */
const LONG_GAME = 50;

/** One person playing a bot. */
export function BotGame(): VNode {
  const current = useSignal(match);
  const { help } = useSignal(settings);
  const offline = useSignal(unreachable);
  const { level, side, moves } = current;
  const left = useRatingStep(current.left);
  const game = useGame(gameIn(current), (move) =>
    match.update({ moves: [...moves, move], ...(left.after && { left: null }) }),
  );
  const { view, plies, settled } = game;
  const played = judged(playedIn(current), settled ? view : undefined);
  const { ending } = played;
  const isMine = view?.chooser === side;
  const botError = useBotMove(current, settled && !ending && !isMine);
  const [drawRefusal, offerDraw] = useDrawOffer(current);
  useRatingKept(current, settled && ending !== null, help && settled && !ending);

  const result = resultFor(side, ending?.outcome);
  const names = namesAgainst(current, t('seat.you'));
  const { wins, draws, losses } = tallyWith(current, result).scores[level];
  const tally = side === 'x' ? { x: wins, o: losses } : { x: losses, o: wins };
  const seats = seatsFor(names, played.starter, tally);
  const reaction = useReaction(current, plies, result);
  const seatsInPlay = useSeatsInPlay(current, seats, reaction);

  const error = game.error ?? botError;
  if (error) {
    const onKeep = (kept: Move[]): void => goBackTo(kept.length);
    return (
      <DamagedSave
        error={error}
        moves={moves}
        onKeep={onKeep}
        onNew={(rules) => nextGame({ rules })}
      />
    );
  }
  if (!view) return <Waiting title={s('title')} />;

  const looks = looksWhen(played.starter);
  const score = describeScore([t('seat.you'), wins], [b(level), losses], draws);
  const verdict = ending && {
    ...describeEnding(ending, view, names, looks, side),
    ...(current.given === null && { score }),
  };

  // Until the engine has confirmed the last move, the view still names its chooser.
  const choosers = [...plies, view].slice(0, moves.length).map(({ chooser }) => chooser);
  const takeBack = takingBack(current, choosers.lastIndexOf(side));

  const isWaiting = offline && !(settled && isMine);
  const yours = s(drawRefusal ? 'draw.refused' : 'turn.yours');
  const headline = isMine ? yours : s('turn.thinking', { name: b(level) });
  const mayOffer = settled && isMine && !ending;
  return (
    <Table
      title={titleUnder(s('title'), view.rules)}
      class="bot-table"
      view={view}
      busy={!settled}
      seats={ending ? seats : seatsInPlay}
      near={side}
      you={side}
      onMove={isMine ? game.attempt : undefined}
      headline={isWaiting ? t('turn.waiting') : headline}
      hint={isWaiting ? '' : (drawRefusal ?? hintIn(current, view))}
      refusal={game.refusal}
      help={help ? played.game : undefined}
      onHint={() => noteAid('help')}
      verdict={verdict}
      remark={
        <div class="bot-result">
          <Face character={level} mood={reaction.mood} />
          <Saying words={reaction.words} />
          <NewRating current={current} />
        </div>
      }
      lost={result === 'losses'}
      aside={<MoveList plies={plies} seats={seats} />}
      actions={
        result ? (
          <AfterGame played={played}>
            <NextGameButton current={current} result={result} />
          </AfterGame>
        ) : (
          <div class="row bot-actions">
            <Button disabled={!takeBack} onClick={() => takeBack?.()}>
              {t('game.undo')}
            </Button>
            {view.ply < LONG_GAME ? (
              <RulesButton />
            ) : (
              <Button disabled={!mayOffer} onClick={offerDraw}>
                {t('game.draw')}
              </Button>
            )}
            <Button onClick={() => openSheet('bots')}>{s('pick.open')}</Button>
            <MoreButton />
          </div>
        )
      }
    >
      <LeftNotice step={left} />
      <BotSheets
        current={current}
        played={played}
        plies={plies}
        seats={seats}
        onTakeBack={takeBack}
        onOfferDraw={mayOffer ? offerDraw : undefined}
      />
    </Table>
  );
}

/** What to say in place of the usual words on what to do, if anything. */
function hintIn(current: Match, view: View): string | undefined {
  if (view.chooser !== current.side) {
    return view.turn === current.side ? s('turn.placesYours') : undefined;
  }
  if (view.ply < LONG_GAME) return undefined;
  return `${describeTask(view, namesAgainst(current, t('seat.you')), null)} ${s('turn.long')}`;
}
