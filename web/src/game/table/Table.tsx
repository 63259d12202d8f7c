import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameSpec } from '../../base/generated/engine';
import type { BySide, Move, Side, Square, View } from '../../base/generated/rules';
import { classes } from '../../ui/classes';
import { Unbroken } from '../../ui/Unbroken';
import { useTopOfPage } from '../../ui/useTopOfPage';
import { t } from '../../words/core';
import { listed, sentences } from '../../words/joining';
import { shortName } from '../../words/names';
import { Board, type BoardProps, useSelection } from '../board/Board';
import { opponent } from '../board/geometry';
import { HintButton } from '../help/HintButton';
import { type PartyHelp, useHelp } from '../help/useHelp';
import { describeLastMove, describeNearMiss, describeTask, type Verdict } from './describe';
import { SeatBar } from './SeatBar';
import { Stage } from './Stage';
import { looksOf, namesOf, type SeatView } from './seats';
import { useSounds } from './useSounds';
import { fitted, VerdictWords } from './VerdictWords';

export interface TableProps extends Pick<BoardProps, 'onMove' | 'drawings' | 'notes' | 'marked'> {
  title: string;
  /** The tab's name, if it is not the title. */
  tab?: string;
  /** Takes the place of the title and the way home. */
  header?: VNode;
  /** Tells a screen reader of no moves. */
  quiet?: boolean;
  class?: string;
  view: View;
  /** Whether the view waits for the engine's or the server's word. */
  busy?: boolean;
  seats: BySide<SeatView>;
  /** The side shown below the board. */
  near: Side;
  /** The side of a player who has no name, and is spoken to instead. */
  you?: Side;
  /** Whose turn it is. */
  headline: string;
  /** Replaces the usual words on what to do. */
  hint?: string;
  /** Replaces the hint, in red: why a move was refused. */
  refusal?: string;
  /** Switches warnings and hints on, for whoever may move here. It is the game that `view` shows. */
  help?: GameSpec;
  partyHelp?: PartyHelp;
  onHint?: () => void;
  /** Set once the game is over. It takes the place of the seats and the headline. */
  verdict?: Verdict | null;
  /** Above the far seat from start to finish. The verdict then goes below the board. */
  banner?: ComponentChildren;
  /** Shown below the board once the game is over. */
  remark?: ComponentChildren;
  /** Whether the verdict is bad news for the one person at this device. */
  lost?: boolean;
  /** Turns the far half around, for a device that lies between two players. */
  faceToFace?: boolean;
  /** One row of buttons during a game, and up to two after it. */
  actions: ComponentChildren;
  /** Shown beside the board on large screens only. */
  aside?: ComponentChildren;
  /** Sheets. */
  children?: ComponentChildren;
}

/** The screen of one game between two seats. */
export function Table(props: TableProps): VNode {
  const { view, busy, seats, near, headline, verdict, faceToFace, banner } = props;
  const onMove = verdict ? undefined : props.onMove;
  const names = namesOf(seats);
  const both = Object.values(names);
  const [selected, select] = useSelection(`${view.ply} ${view.position} ${!onMove}`);
  const help = useHelp(onMove && !busy ? props.help : undefined, names, props.partyHelp);
  const hints = props.partyHelp?.hints ?? 'free';
  const ending = verdict?.look ? (props.lost ? 'lose' : 'win') : 'draw';
  useSounds(view, verdict ? ending : null);
  // WebKit keeps the scroll of the screen before, and then taps miss what they seem to hit.
  useTopOfPage();

  // A refusal stands until the player picks up another piece or asks for a hint.
  const [hasMovedOn, setMovedOn] = useState(false);
  const refusal = hasMovedOn ? undefined : props.refusal;
  function onSelect(square: Square | null): void {
    select(square);
    setMovedOn(true);
  }
  function onAttempt(move: Move): void {
    setMovedOn(false);
    onMove?.(move);
  }
  function onHint(): void {
    help.more?.();
    props.onHint?.();
    setMovedOn(true);
  }

  const task = props.hint ?? (onMove ? describeTask(view, names, selected) : '');
  const hint = refusal ?? help.words ?? sentences(describeNearMiss(view), task);
  const goal = view.goal && t('said.goal', { squares: listed(view.goal.squares) });
  const news = sentences(
    describeLastMove(view, names, props.you),
    verdict
      ? sentences(verdict.headline, verdict.detail, goal, verdict.score)
      : sentences(headline, hint),
  );

  const seat = (side: Side): VNode => (
    <SeatBar
      seat={seats[side]}
      names={both}
      inHand={view.in_hand[side]}
      active={side === view.chooser}
      draggable={onMove && side === view.turn}
    >
      {props.help && hints !== 'none' && onMove && side === view.chooser && (
        <HintButton
          onClick={help.more && onHint}
          left={hints === 'free' ? undefined : hints.left}
        />
      )}
    </SeatBar>
  );
  const status = (side: Side): VNode => {
    const isWaiting = faceToFace && side !== view.chooser;
    const words = isWaiting
      ? t('turn.theirs', { name: shortName(names[view.chooser], both) })
      : headline;
    return (
      <div class={classes('status', isWaiting && 'waiting')}>
        <h2 style={fitted(words)}>{words}</h2>
        <p class={classes(!isWaiting && (refusal ? 'refusal' : help.tone))}>
          <Unbroken text={isWaiting ? describeNearMiss(view) : hint} />
        </p>
      </div>
    );
  };
  const score = verdict?.score && <p class="score">{verdict.score}</p>;

  return (
    <Stage
      title={props.title}
      tab={props.tab}
      header={props.header}
      class={classes(
        props.class,
        faceToFace && 'facing',
        Boolean(banner) && 'with-banner',
        verdict && 'over',
      )}
      ply={busy ? undefined : view.ply}
      announcement={busy || props.quiet ? '' : (refusal ?? (selected ? task : news))}
      aside={props.aside}
      far={
        <>
          {banner}
          {!verdict && seat(opponent(near))}
          {verdict && !banner && <VerdictWords verdict={verdict} seats={seats} />}
          {faceToFace && (verdict ? score : status(opponent(near)))}
        </>
      }
      board={
        <Board
          {...view}
          names={names}
          looks={looksOf(seats)}
          selected={selected}
          onSelect={onSelect}
          onMove={onMove && onAttempt}
          drawings={[...(props.drawings ?? []), ...help.drawings]}
          marked={help.marked ?? props.marked}
          notes={props.notes}
        />
      }
      near={
        <>
          {!verdict && seat(near)}
          {!verdict && status(near)}
          {verdict && (faceToFace || banner) && <VerdictWords verdict={verdict} seats={seats} />}
          {verdict && props.remark}
          {score}
          <div class="actions stack">{props.actions}</div>
        </>
      }
    >
      {props.children}
    </Stage>
  );
}
