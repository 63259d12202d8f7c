import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { BySide, Rules, Setup, Side, Square } from '../../base/generated/rules';
import { Board } from '../../game/board/Board';
import { opponent, ROWS, sideAt } from '../../game/board/geometry';
import { pieceNames } from '../../game/record/played';
import { Stage } from '../../game/table/Stage';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { type Look, looksWhen, Piece } from '../../ui/Piece';
import { t } from '../../words/analysis';
import { faultReason } from './faults';

interface Draft {
  pieces: BySide<Square[]>;
  turn: Side;
}

interface Props {
  rules: Rules;
  /** The piece of x. */
  starter: Look;
  from: Draft;
  /** Gets the position, or nothing if the editing is called off. */
  onDone: (position?: Setup) => void;
}

function notationOf({ pieces, turn }: Draft): Setup {
  const ranks = ROWS.map((row) => row.map((square) => sideAt(pieces, square) ?? '.').join(''));
  return `${ranks.join('/')} ${turn}`;
}

/** Empty, x, o and empty again. The side with fewer pieces is offered the move. */
function cycled({ pieces }: Draft, square: Square): Draft {
  const was = sideAt(pieces, square);
  const becomes = was === undefined ? 'x' : was === 'x' ? 'o' : undefined;
  const after = (side: Side): Square[] => [
    ...pieces[side].filter((other) => other !== square),
    ...(side === becomes ? [square] : []),
  ];
  const [x, o] = [after('x'), after('o')];
  return { pieces: { x, o }, turn: x.length > o.length ? 'o' : 'x' };
}

/** Sets up any position. The engine says whether it is possible. */
export function Editor({ rules, starter, from, onDone }: Props): VNode {
  const [draft, setDraft] = useState<Draft>(from);
  const [read] = useReply('read', { rules, content: notationOf(draft) })?.answer ?? [];
  const fault = read?.kind === 'fault' ? faultReason(read, starter) : undefined;
  const names = pieceNames(starter);
  const looks = looksWhen(starter);
  return (
    <Stage
      title={t('title')}
      class="analysis"
      announcement={fault ?? ''}
      far={
        <div class="status">
          <h2>{t('edit.title')}</h2>
        </div>
      }
      board={
        <Board
          {...draft}
          goal={null}
          last={null}
          near_miss={null}
          names={names}
          looks={looks}
          legal={[]}
          selected={null}
          onSelect={() => {}}
          onEdit={(square) => setDraft((current) => cycled(current, square))}
        />
      }
      near={
        <>
          <div class="status">
            <p class={classes(fault && 'fault')}>{fault ?? t('edit.help', names)}</p>
          </div>
          <div class="actions stack">
            <div class="row">
              <Button onClick={() => setDraft({ ...draft, turn: opponent(draft.turn) })}>
                <Piece look={looks[draft.turn]} />
                {t('edit.turn', { name: names[draft.turn] })}
              </Button>
              <Button onClick={() => setDraft({ pieces: { x: [], o: [] }, turn: 'x' })}>
                {t('edit.clear')}
              </Button>
            </div>
            <div class="row">
              <Button onClick={() => onDone()}>{t('edit.cancel')}</Button>
              <Button
                primary
                disabled={read?.kind !== 'position'}
                onClick={() => onDone(notationOf(draft))}
              >
                {t('edit.done')}
              </Button>
            </div>
          </div>
        </>
      }
    />
  );
}
