import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Board, useSelection } from '../../game/board/Board';
import { Diagram } from '../../game/board/Diagram';
import { opponent } from '../../game/board/geometry';
import { HintButton } from '../../game/help/HintButton';
import { useHelp } from '../../game/help/useHelp';
import { describeTask } from '../../game/table/describe';
import { useSounds } from '../../game/table/useSounds';
import { classes } from '../../ui/classes';
import { playSound } from '../../ui/sound';
import { t } from '../../words/screen';
import { replayTitle } from '../commentary/sentences';
import { useRemarkSound } from '../commentary/sounds';
import { TurningPoint } from '../commentary/TurningPoint';
import { arrowsFor, notesFor } from '../party/votes';
import { helpAt } from '../table/help';
import { TimeToDraw } from '../table/SeatNews';
import { useMove } from '../table/useMove';
import { looksAt, namesAt } from '../visit/guests';
import { sidesPlayedHere } from '../visit/sides-played';
import { useVisit } from '../visit/visit';
import { Caption } from './Caption';
import { Confetti } from './Confetti';
import { Curtain } from './Curtain';
import { Backers, Player } from './Player';
import { storyOf } from './Recap';
import type { Featured } from './useShow';
import './feature.css';

interface Props {
  featured: Featured;
  /** Where a replay has got to. */
  ply: number;
  onPly(ply: number): void;
}

/** The one board, its players and its sentence. Guests with no phone play on it, if it is a host's. */
export function Feature({ featured, ply, onPly }: Props): VNode {
  const { table, act, moods, remark } = featured;
  const replayed = act === 'replay' ? storyOf(featured) : null;
  const visit = useVisit();
  const { room, connection } = visit;
  const { id, at, ending, gold, poll } = table;
  const { view, isPending, refusal, attempt } = useMove(connection, table);
  const [names, looks] = [namesAt(room, table), looksAt(table)];
  const sides = sidesPlayedHere(visit, table);
  const isOn = act === 'live' && room.party.phase === 'playing';
  const mayMove = isOn && !isPending && sides.includes(view.chooser);
  const [selected, select] = useSelection(`${view.ply} ${mayMove}`);
  const given = mayMove ? helpAt(visit, table) : {};
  const help = useHelp(given.help, names, given.partyHelp);
  const hints = given.partyHelp?.hints ?? 'none';
  const winner = ending?.outcome.result === 'win' ? ending.outcome.winner : null;
  const votes = poll?.votes ?? [];
  useSounds(view, null);
  useRemarkSound(act === 'live' || act === 'result' ? remark : undefined, at.game);
  useLayoutEffect(() => {
    if (act === 'result') playSound(winner ? 'win' : 'draw');
  }, [act]);

  return (
    <section
      class={classes('featured', (sides.length > 0 || poll) && 'lettered')}
      aria-label={t('table.number', { table: id })}
      data-game={at.game}
      data-act={act}
    >
      <Player table={table} side={opponent(gold)} mood={moods[opponent(gold)]} />
      <Backers table={table} />
      <Player table={table} side={gold} mood={moods[gold]} />
      <div class="featured-board">
        {replayed ? (
          <>
            <TurningPoint recap={replayed} looks={looks} onPly={onPly} />
            <h2 class="replay-title">{replayTitle(replayed)}</h2>
          </>
        ) : (
          <Board
            {...view}
            names={names}
            looks={looks}
            selected={selected}
            onSelect={select}
            onMove={mayMove ? attempt : undefined}
            notes={notesFor(votes)}
            drawings={[...arrowsFor(votes), ...help.drawings]}
            marked={help.marked}
          />
        )}
        <TimeToDraw table={table} />
        {act === 'result' && winner && <Confetti look={looks[winner]} />}
        <Curtain table={table} />
      </div>
      <Caption
        featured={featured}
        replay={replayed && { story: replayed, ply }}
        task={mayMove ? (refusal ?? help.words ?? describeTask(view, names, selected)) : null}
      >
        {hints !== 'none' && (
          <HintButton onClick={help.more} left={hints === 'free' ? undefined : hints.left} />
        )}
      </Caption>
    </section>
  );
}

/** Holds the board's place while there is no game. */
export function EmptyFeature(): VNode {
  return (
    <div class="featured">
      <div class="featured-board">
        <Diagram pieces={{ x: [], o: [] }} />
        <Curtain />
      </div>
    </div>
  );
}
