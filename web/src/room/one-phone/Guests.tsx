import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { Header } from '../../ui/Header';
import { useTopOfPage } from '../../ui/useTopOfPage';
import { t as party } from '../../words/party';
import { t } from '../../words/phone';
import { GuestSheet, sheetOf } from '../lobby/GuestSheet';
import { Chip } from '../names/Chip';
import { NamesField } from '../names/NamesField';
import { useNewGuests } from '../names/useNewGuests';
import { currentGuests } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestName } from '../widgets/GuestName';
import { leavePart } from './places';

const NOTED = ['watch', 'out', 'too_late', 'join_next_round'] as const;

/** Why a guest has no game coming just now, if that is so. */
function noteOn({ now, watching }: GuestView): string | undefined {
  const kind = watching ? 'watch' : NOTED.find((it) => it === now?.kind);
  return kind && t(`guests.${kind}`);
}

/** Who is here. A tap on a name offers to change it, to sit out, or to go. */
export function Guests(): VNode {
  const guests = currentGuests(useVisit().room);
  const entry = useNewGuests();
  useTopOfPage();
  return (
    <main class="one-phone">
      <Header title={t('guests.title')} />
      <section class="stack">
        <h2 class="big-title">{t('setup.who')}</h2>
        <ul class="chips" aria-label={t('guests.title')}>
          {guests.map((guest) => (
            <Chip
              key={guest.id}
              face={<GuestFace guest={guest.id} />}
              isFaint={guest.watching}
              onClick={() => openSheet(sheetOf(guest))}
            >
              <GuestName guest={guest.id} /> {noteOn(guest) && <small>{noteOn(guest)}</small>}
            </Chip>
          ))}
        </ul>
        <p class="soft fine">{t('guests.help')}</p>
        <NamesField entry={entry} label={party('names.next')} />
      </section>
      <footer>
        <Button primary onClick={async () => (await entry.enter()) && leavePart()}>
          {party('names.done')}
        </Button>
      </footer>
      {guests.map((guest) => (
        <GuestSheet key={guest.id} guest={guest} />
      ))}
    </main>
  );
}
