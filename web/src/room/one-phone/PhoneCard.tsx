import type { VNode } from 'preact';
import type { Side } from '../../base/generated/rules';
import { openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { t as characters } from '../../words/characters';
import { t } from '../../words/phone';
import type { LiveTable } from '../connection/state';
import { UsePaperButton } from '../paper/in-a-room';
import { explainStart } from '../table/prompt';
import { useMoods } from '../table/useMoods';
import { verdictAt } from '../table/verdict';
import { guestIn, nameOf, sideAt } from '../visit/guests';
import { sentFor } from '../visit/sides-played';
import { useVisit } from '../visit/visit';
import { CharacterSheet, characterSheetOf } from '../widgets/CharacterSheet';
import { GuestFace } from '../widgets/GuestFace';
import { GuestName } from '../widgets/GuestName';
import { nameHand } from '../widgets/hands';
import { NextButton } from './NextButton';
import { openPart } from './places';

/** The phone's own game: whom to hand it to, or the way back to the board, or its result. */
export function PhoneCard({ table }: { table: LiveTable }): VNode {
  const visit = useVisit();
  const { room, act } = visit;
  const { at, pace, seats, ending } = table;
  const moods = useMoods(table);
  const reason = !ending && explainStart(room, table);
  const isNew = at.ply === 0;
  const title = verdictAt(room, table)?.headline ?? t(isNew ? 'phone.pass' : 'phone.playing');

  async function play(): Promise<void> {
    const ready = sentFor(visit, seats.x, { type: 'ready', game: at.game });
    if (!pace?.call || (await act(ready))) openPart(`game/${at.game}`);
  }

  function player(side: Side): VNode {
    const guest = guestIn(room, seats[side]);
    const wins = ending ? 0 : (guest?.table_wins ?? 0);
    const hand = table.hands?.[side] ?? 'none';
    const starts = side === 'x' && isNew && !ending && !reason;
    const streak = wins > 0 ? t('phone.streak', { count: wins }) : '';
    const note = starts ? t('phone.starts') : streak;
    return (
      <div class="contender">
        {guest && (
          <button
            type="button"
            aria-label={characters('change', { name: nameOf(room, guest.id) })}
            onClick={() => openSheet(characterSheetOf(guest))}
          >
            <GuestFace guest={guest.id} hand={hand} mood={wins > 0 ? 'sly' : moods[side]} />
          </button>
        )}
        <strong>
          <GuestName guest={seats[side]} />
        </strong>
        {hand !== 'none' && <p class="soft">{nameHand(hand)}</p>}
        {(note || hand === 'none') && <p class="soft">{note}</p>}
      </div>
    );
  }

  return (
    <section class="panel phone-card" aria-label={title}>
      <h2 class="caption-line">{title}</h2>
      <div class="contenders">
        {player('x')}
        <span class="soft">{t('phone.versus')}</span>
        {player('o')}
      </div>
      {!ending && Boolean(pace?.replays) && <p class="soft fine">{t('phone.replay')}</p>}
      {reason && <p class="soft fine">{reason}</p>}
      {ending ? (
        <NextButton table={table} />
      ) : (
        <Button primary onClick={play}>
          {t(isNew ? 'phone.play' : 'phone.resume')}
        </Button>
      )}
      {!room.settings.boards.device && <UsePaperButton id={table.id} />}
      {room.guests
        .filter(({ id }) => sideAt(table, id))
        .map((guest) => (
          <CharacterSheet key={guest.id} guest={guest} />
        ))}
    </section>
  );
}
