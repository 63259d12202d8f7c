import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { BySide, Move, Side, Square } from '../../base/generated/rules';
import { classes } from '../../ui/classes';
import { DOUBLE_TAP_MS } from '../../ui/double-tap';
import type { Look } from '../../ui/Piece';
import { t } from '../../words/core';
import { isLast, Layers, type Scene } from './Diagram';
import { endsOf, moveBetween, ROWS, sideAt, squareAt } from './geometry';
import { squareAfterKey } from './keys';
import { useDrag } from './useDrag';

/** A few characters shown on a square, and the words that a screen reader says for them. */
export interface Note {
  text: string;
  spoken: string;
  tone?: 'good' | 'danger' | 'quiet' | Look;
  /** Stands out from the other notes. */
  ringed?: boolean;
}

export interface BoardProps extends Scene {
  names: BySide<string>;
  /** The side whose piece goes next, and its legal moves. */
  turn: Side;
  legal: Move[];
  /** The piece picked up, from `useSelection`. */
  selected: Square | null;
  onSelect: (square: Square | null) => void;
  /**
   * Gets every move tried, legal or not: the board knows no rules, so it cannot say why a move
   * is wrong. Leave it out while nobody here may move.
   */
  onMove?: (move: Move) => void;
  /** Gets every tap in place of `onMove`, on a board that is being set up. */
  onEdit?: (square: Square) => void;
  notes?: Partial<Record<Square, Note>>;
  /** Squares to draw the eye to. */
  marked?: Square[];
}

/** The piece picked up. It is let go when `position` changes. */
export function useSelection(position: string): [Square | null, (square: Square | null) => void] {
  const [picked, setPicked] = useState<{ position: string; square: Square | null } | null>(null);
  if (picked && picked.position !== position) setPicked(null);
  return [
    picked?.position === position ? picked.square : null,
    (square) => setPicked({ position, square }),
  ];
}

/** A board to play on, by tap, drag, keyboard or screen reader. */
export function Board(props: BoardProps): VNode {
  const { pieces, names, turn, legal, selected, onSelect, onMove, onEdit, notes } = props;
  const face = useRef<HTMLDivElement>(null);
  const lastTap = useRef({ square: '', time: 0 });
  const [focus, setFocus] = useState<Square>('c3');
  const helpId = useId();

  const playable = onMove !== undefined && legal.length > 0;
  const dropping = playable && legal.every((move) => endsOf(move).from === null);
  const mayLift = (from: Square | null): boolean =>
    from === null ? dropping : playable && !dropping && pieces[turn].includes(from);

  function attempt(move: Move): void {
    if (legal.includes(move)) onSelect(null);
    onMove?.(move);
  }

  const drag = useDrag(face, JSON.stringify(pieces), {
    mayLift,
    onLift: onSelect,
    onCancel: () => onSelect(null),
    onRelease: (from, to) => to && to !== from && attempt(moveBetween(from, to)),
  });

  function onTap(square: Square, time: number): void {
    const move = moveBetween(selected, square);
    const before = lastTap.current;
    lastTap.current = { square, time };
    const isDouble = before.square === square && time - before.time < DOUBLE_TAP_MS;
    // The first half has picked up a piece, or put one here.
    const wasTaken = square === selected || props.last?.endsWith(square);
    if (!playable || (isDouble && wasTaken)) return;
    if (mayLift(square)) onSelect(square === selected ? null : square);
    else attempt(move);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape') onSelect(null);
    const next = squareAfterKey(focus, event.key);
    if (!next) return;
    event.preventDefault();
    face.current?.querySelector<HTMLElement>(`[data-square=${next}]`)?.focus();
  }

  function tile(square: Square): VNode {
    const side = sideAt(pieces, square);
    const isLegal = legal.includes(moveBetween(selected, square));
    const isTarget = playable && selected !== null && isLegal;
    const note = notes?.[square];
    const isMarked = props.marked?.includes(square);
    const remark = note?.spoken ?? (isMarked && t('board.marked'));
    const label = side
      ? t('board.piece', { square, name: names[side] })
      : t(isTarget ? 'board.target' : 'board.empty', { square });
    return (
      <td key={square}>
        <button
          type="button"
          class={classes(
            'tile',
            isLast(props, square) && 'last',
            isMarked && 'marked',
            square === selected && 'selected',
            isTarget && 'target',
            (onEdit || (playable && isLegal)) && 'open',
            mayLift(square) && 'liftable',
            dropping && !side && !isLegal && 'barred',
            drag && isLegal && squareAt(drag.at) === square && 'under',
          )}
          data-square={square}
          data-rank={square.startsWith('a') ? square.charAt(1) : undefined}
          data-file={square.endsWith('1') ? square.charAt(0) : undefined}
          aria-label={remark ? t('board.noted', { label, note: remark }) : label}
          aria-pressed={mayLift(square) ? square === selected : undefined}
          tabIndex={square === focus ? 0 : -1}
          onFocus={() => setFocus(square)}
          onClick={(event) => (onEdit ?? onTap)(square, event.timeStamp)}
        >
          {note && (
            <span
              class={classes('note', note.tone, note.ringed && 'ringed', side && 'aloft')}
              data-text={note.text}
            />
          )}
        </button>
      </td>
    );
  }

  return (
    <div class="board playing">
      <div class="board-face" ref={face}>
        <table
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern
          role="grid"
          aria-label={t('board.name')}
          aria-describedby={helpId}
          onKeyDown={onKeyDown}
        >
          <tbody>
            {ROWS.map((row) => (
              <tr key={row[0]}>{row.map(tile)}</tr>
            ))}
          </tbody>
        </table>
        <Layers scene={props} held={drag && { ...drag, side: turn }} />
      </div>
      <p id={helpId} hidden>
        {t('board.keys')}
      </p>
    </div>
  );
}
