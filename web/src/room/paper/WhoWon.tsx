import type { VNode } from 'preact';
import type { Side } from '../../base/generated/rules';
import { Button } from '../../ui/Button';
import { Face } from '../../ui/Face';
import { t } from '../../words/party';
import type { LiveTable } from '../connection/state';
import { guestIn, nameOf, shortNameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestName } from '../widgets/GuestName';
import './paper.css';

interface Props {
  table: LiveTable;
  /** `null` is a draw. */
  onAnswer: (winner: Side | null) => unknown;
}

/** A game on a paper board: who plays, who starts, and the buttons for its result. */
export function WhoWon({ table, onAnswer }: Props): VNode {
  const { room } = useVisit();
  const { seats, paper = 0, pace } = table;
  const title = t('paper.whoWon', { board: paper });
  const player = (side: Side): VNode => (
    <Button
      label={t('paper.won', { name: nameOf(room, seats[side]) })}
      onClick={() => onAnswer(side)}
    >
      <Face number={guestIn(room, seats[side])?.id ?? 1} />
      <GuestName guest={seats[side]} />
    </Button>
  );
  return (
    <section class="panel who-won" aria-label={title}>
      <header>
        <h2 class="caption-line">{title}</h2>
        <p class="soft">
          {t(pace?.replays ? 'paper.replay' : 'call.starts', { name: shortNameOf(room, seats.x) })}
        </p>
      </header>
      <div class="answers">
        {player('x')}
        <Button onClick={() => onAnswer(null)}>{t('paper.draw')}</Button>
        {player('o')}
      </div>
    </section>
  );
}
