import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { unreachable } from '../../base/engine/http';
import type { Move, View } from '../../base/generated/rules';
import { useSignal } from '../../base/signal';
import { opponent } from '../../game/board/geometry';
import type { Bot } from '../../game/bots/levels';
import { botLink, replayLink } from '../../game/record/links';
import { playedBy } from '../../game/record/played';
import { describeEnding, endingOf } from '../../game/table/describe';
import { seatsFor } from '../../game/table/seats';
import { useGame } from '../../game/table/useGame';
import { describeDamage } from '../../game/trouble/DamagedGame';
import { NoBoard } from '../../game/trouble/NoBoard';
import { seatIn } from '../../play/bots/link';
import { freshSeed, namesAgainst } from '../../play/bots/opponent';
import { useBotTurn } from '../../play/bots/useBotTurn';
import { Button } from '../../ui/Button';
import { DrawnFace } from '../../ui/faces/DrawnFace';
import { MASCOTS } from '../../ui/faces/mascots';
import { looksWhen, otherLook } from '../../ui/Piece';
import { Waiting } from '../../ui/Waiting';
import { b } from '../../words/bots';
import { t } from '../../words/core';
import { embedWords } from '../../words/embed';
import { s } from '../../words/sparring';
import { EmbeddedTable } from './EmbeddedTable';
import type { Wanted } from './fragment';
import { isInSight } from './sight';
import '../../game/table/faces.css';

interface Props extends Wanted {
  bot: Bot;
  /** The board after the link's moves. */
  given: View;
}

/** A game against a bot, which lasts as long as the page. */
export function EmbeddedGame({ query, played: linked, bot, given }: Props): VNode {
  const { side, look } = seatIn(query, linked, given);
  // A link's game may be over already, and then the next one starts on the empty board.
  const opening = given.outcome ? { rules: given.rules, moves: [] } : linked.game;
  const [round, setRound] = useState({ game: linked.game, seed: freshSeed(), isTouched: false });
  const { game, seed, isTouched } = round;
  const goTo = (moves: Move[], isTouched = true): void =>
    setRound({ seed, isTouched, game: { ...game, moves } });
  const restart = (): void => setRound({ game: opening, seed: freshSeed(), isTouched: true });

  const { view, plies, settled, error, refusal, attempt } = useGame(game, (move) =>
    goTo([...game.moves, move]),
  );
  const isMine = view?.chooser === side;
  const ending = view && settled ? endingOf(view) : null;
  const isWatched = useSignal(isInSight) || isTouched;
  const turn = isWatched && settled && !ending && !isMine ? { game, seed } : null;
  const botError = useBotTurn(bot, turn, (move) => goTo([...game.moves, move], isTouched), round);
  const isWaiting = useSignal(unreachable) && !(settled && isMine);
  const fault = error ?? botError;
  if (fault) return <NoBoard title={t('trouble.crash')} text={describeDamage(fault, game.moves)} />;
  if (!view) return <Waiting />;

  const starter = side === 'x' ? look : otherLook(look);
  const names = namesAgainst({ level: bot, side }, t('seat.you'));
  const seats = seatsFor(names, starter);
  const verdict = ending && describeEnding(ending, view, names, looksWhen(starter), side);
  const mood = verdict?.look ? (verdict.look === look ? 'sad' : 'joy') : 'smile';
  const face = <DrawnFace figure={MASCOTS[bot]} mood={mood} />;
  const other = opponent(side);
  const played = { ...playedBy(game, namesAgainst({ level: bot, side }, ''), starter), ending };
  const own = plies.map(({ chooser }) => chooser).lastIndexOf(side);
  const mayTakeBack = settled && own >= opening.moves.length;
  const headline = isMine ? s('turn.yours') : s('turn.thinking', { name: b(bot) });
  return (
    <EmbeddedTable
      // The reader may never have seen the game. House rules may follow, so it has no full stop.
      title={t('home.tagline').replace(/[.。]$/, '')}
      link={ending ? replayLink(played) : botLink(played, { level: bot, side })}
      view={view}
      busy={!settled}
      quiet={!isTouched && !document.hasFocus()}
      seats={verdict ? seats : { ...seats, [other]: { ...seats[other], face } }}
      near={side}
      you={side}
      onMove={isMine ? attempt : undefined}
      headline={isWaiting ? t('turn.waiting') : headline}
      refusal={refusal}
      verdict={verdict}
      remark={face}
      actions={
        <div class="row">
          <Button disabled={!mayTakeBack} onClick={() => goTo(game.moves.slice(0, own))}>
            {t('game.undo')}
          </Button>
          <Button primary={Boolean(verdict)} disabled={!verdict && !mayTakeBack} onClick={restart}>
            {verdict ? embedWords('again') : t('menu.new')}
          </Button>
        </div>
      }
    />
  );
}
