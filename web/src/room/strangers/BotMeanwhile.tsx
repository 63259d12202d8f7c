import type { VNode } from 'preact';
import { signal, useSignal } from '../../base/signal';
import { opponent } from '../../game/board/geometry';
import { standing } from '../../game/progress/standing';
import { judged } from '../../game/record/played';
import { RulesSheet } from '../../game/rules/RulesSheet';
import { RulesButton } from '../../game/table/buttons';
import { describeEnding } from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { seatsFor } from '../../game/table/seats';
import { Table } from '../../game/table/Table';
import { useGame } from '../../game/table/useGame';
import { emptyBoard, gameIn, type Match, match } from '../../play/bots/match';
import { namesAgainst } from '../../play/bots/opponent';
import { playedIn } from '../../play/bots/played';
import { resultFor } from '../../play/bots/scores';
import { useSeatsInPlay } from '../../play/bots/seats';
import { useBotMove } from '../../play/bots/useBot';
import { useReaction } from '../../play/bots/useReaction';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { looksWhen } from '../../ui/Piece';
import { Waiting } from '../../ui/Waiting';
import { b } from '../../words/bots';
import { t as core } from '../../words/core';
import { s } from '../../words/sparring';
import { t } from '../../words/strangers';
import { isTrying } from './line';
import type { LiveSearch } from './useSearch';
import { Waited } from './Waited';
import '../../play/bots/bots.css';
import './bot-meanwhile.css';

/** It is neither saved nor rated, so that leaving it costs nothing. It outlasts a call. */
const current = signal(newGame('x'));

function newGame(side: Match['side']): Match {
  const strength = standing.get().rating?.peer ?? 'newcomer';
  const rules = 'tostadas,no-center';
  return { ...match.format.fresh, ...emptyBoard(), level: 'padron', rules, side, strength };
}

export function setUpBotGame(): void {
  current.set(newGame('x'));
}

/** A game against a bot, for somebody who waits for a person. */
export function BotMeanwhile({ search }: { search: LiveSearch }): VNode {
  const now = useSignal(current);
  const { side, moves, level } = now;
  const game = useGame(gameIn(now), (move) => current.set({ ...now, moves: [...moves, move] }));
  const { view, plies, settled } = game;
  const { ending, starter } = judged(playedIn(now), settled ? view : undefined);
  const isMine = view?.chooser === side;
  useBotMove(now, settled && !ending && !isMine, current);

  const result = resultFor(side, ending?.outcome);
  const names = namesAgainst(now, core('seat.you'));
  const plain = seatsFor(names, starter);
  const bot = useSeatsInPlay(now, plain, useReaction(now, plies, result))[opponent(side)];
  const seats = {
    ...plain,
    [side]: { ...plain[side], note: t('bot.unrated') },
    [opponent(side)]: { ...bot, note: t('bot.note') },
  };
  if (!view) return <Waiting title={t('bot.title')} />;

  return (
    <Table
      title={t('bot.title')}
      class="bot-table"
      view={view}
      busy={!settled}
      seats={ending ? plain : seats}
      near={side}
      you={side}
      onMove={isMine ? game.attempt : undefined}
      headline={isMine ? s('turn.yours') : s('turn.thinking', { name: b(level) })}
      refusal={game.refusal}
      verdict={ending && describeEnding(ending, view, names, looksWhen(starter), side)}
      lost={result === 'losses'}
      aside={<MoveList plies={plies} seats={plain} />}
      actions={
        <>
          {ending && (
            <Button primary onClick={() => current.set(newGame(opponent(side)))}>
              {t('bot.again')}
            </Button>
          )}
          <div class="search-row">
            <SearchStrip search={search} />
            <RulesButton />
          </div>
        </>
      }
    >
      <RulesSheet rules={view.rules} />
    </Table>
  );
}

function SearchStrip({ search }: { search: LiveSearch }): VNode {
  const { state, since, wasStoodUp, start, stop } = search;
  const looking = wasStoodUp ? 'strip.stoodUp' : 'strip.looking';
  return (
    <div class={classes('search-strip', state === 'looking' && 'looking')}>
      <p>
        <span role="status">{t(state === 'looking' ? looking : state)}</span>{' '}
        {since !== null && state === 'looking' && !wasStoodUp && <Waited since={since} />}
      </p>
      {state !== 'closed' && (
        <Button onClick={isTrying(state) ? stop : start}>
          {t(isTrying(state) ? 'strip.stop' : 'strip.start')}
        </Button>
      )}
    </div>
  );
}
