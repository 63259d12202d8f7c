import type { VNode } from 'preact';
import type { Hand, PaceView } from '../../base/generated/party';
import type { BySide, Side } from '../../base/generated/rules';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { t } from '../../words/party';
import { currentGuests, namesAt, type Seated } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestLine, GuestName } from '../widgets/GuestName';
import './paper.css';

/** Names of so many letters fit beside each other on the narrowest phone. */
const SIDE_BY_SIDE = 8;

interface Props {
  table: Seated & { pace?: PaceView | null; hands?: BySide<Hand> };
  /** Sets one name above the other, however short they are. */
  isStacked?: boolean;
  /** `null` is a draw. */
  onAnswer: (winner: Side | null) => unknown;
}

/** A game on a paper board: who plays, who starts, and the buttons for its result. */
export function WhoWon({ table, isStacked, onAnswer }: Props): VNode {
  const { room } = useVisit();
  const { seats, paper = 0, pace } = table;
  const title = t('paper.whoWon', { board: paper });
  const names = namesAt(room, table);
  // By all guests' names, so that a board keeps its height from one pair to the next.
  const isLong = currentGuests(room).some(({ name }) => name.length > SIDE_BY_SIDE);
  const player = (side: Side): VNode => (
    <Button label={t('paper.won', { name: names[side] })} onClick={() => onAnswer(side)}>
      <GuestFace guest={seats[side]} hand={table.hands?.[side] ?? 'none'} />
      <GuestName guest={seats[side]} />
    </Button>
  );
  return (
    <section class="panel who-won" aria-label={title}>
      <header>
        <h2 class="caption-line">{title}</h2>
        <p class="soft">
          <GuestLine text={t(pace?.replays ? 'paper.replay' : 'call.starts', { name: names.x })} />
        </p>
      </header>
      <div class={classes('answers', (isStacked || isLong) && 'stacked')}>
        {player('x')}
        <Button onClick={() => onAnswer(null)}>{t('paper.draw')}</Button>
        {player('o')}
      </div>
    </section>
  );
}
