import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { titleNaming } from '../../game/rules/house-rules';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { askFirst } from '../../ui/question';
import { useTopOfPage } from '../../ui/useTopOfPage';
import { t as party } from '../../words/party';
import { t } from '../../words/phone';
import { t as screen } from '../../words/screen';
import { Chip } from '../names/Chip';
import { WhoWon } from '../paper/WhoWon';
import { describeFormat, FormatDetails } from '../party/formats';
import { Leaders } from '../party/Leaders';
import { upNext } from '../party/line';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestName } from '../widgets/GuestName';
import { PartyHeader } from './PartyHeader';
import { PhoneCard } from './PhoneCard';
import { openPart } from './places';
import { SettingsSheets } from './SettingsSheets';
import { WhatWins } from './WhatWins';
import './hub.css';

const NAMED_NEXT = 4;
/** With more paper boards than this, a wide screen sets them side by side. */
const FEW_BOARDS = 2;

/** The party between moves: who takes the phone, who won on paper, who is next, and how it stands. */
export function Hub(): VNode {
  const { room, tables, act } = useVisit();
  const onPhone = tables.find(({ paper }) => !paper);
  const boards = Math.max(0, ...tables.map(({ paper = 0 }) => paper));
  useTopOfPage();

  function finish(): unknown {
    const question = {
      title: party('ask.end'),
      text: t('hub.finishHelp'),
      action: party('host.end'),
      refusal: party('host.carryOn'),
    };
    // Undo brings it all back, but what is under way should not vanish at a slip.
    const isUnderWay =
      room.format.kind === 'tournament' || boards > 0 || (onPhone?.at.ply && !onPhone.ending);
    return askFirst(isUnderWay ? question : null, () =>
      act({ type: 'end', party: room.party.number }),
    );
  }

  return (
    <main class={classes('one-phone hub', boards > FEW_BOARDS && 'many-boards')}>
      <PartyHeader title={titleNaming(describeFormat(room), room.chosen_rules)} />
      <div class="boards">
        {onPhone && <PhoneCard table={onPhone} />}
        {Array.from({ length: boards }, (_, at) => (
          <PaperBoard key={at} number={at + 1} isStacked={boards > FEW_BOARDS} />
        ))}
        {tables.length === 0 && (
          <div class="panel stack">
            <p>{t('hub.tooFew')}</p>
            <Button primary onClick={() => openPart('guests')}>
              {t('guests.add')}
            </Button>
          </div>
        )}
      </div>
      <div class="stack hub-rest">
        {room.settings.no_center_added && <p class="fine aside-note">{party('round.noCenter')}</p>}
        <UpNext />
        {room.format.kind === 'winner_stays' && (
          <p class="soft fine aside-note">
            {screen('heading.cap', { count: room.format.streak_cap })}
          </p>
        )}
        {boards > 0 && <WhatWins rules={room.settings.rules} />}
        <Leaders />
        <FormatDetails />
      </div>
      <footer class="row">
        <Button onClick={() => openPart('guests')}>{t('guests.title')}</Button>
        <Button onClick={() => openSheet('settings')}>{t('settings.title')}</Button>
        <Button onClick={finish}>{t('hub.finish')}</Button>
      </footer>
      <SettingsSheets />
    </main>
  );
}

/** A free board keeps its place, so that the others do not move under a finger. */
function PaperBoard({ number, isStacked }: { number: number; isStacked: boolean }): VNode {
  const { tables, act } = useVisit();
  const table = tables.find(({ paper }) => paper === number);
  if (!table) return <p class="free-board soft">{t('hub.free', { board: number })}</p>;
  return (
    <WhoWon
      table={table}
      isStacked={isStacked}
      onAnswer={(winner) => act({ type: 'report', game: table.at.game, winner })}
    />
  );
}

function UpNext(): VNode | null {
  const guests = upNext(useVisit().room).slice(0, NAMED_NEXT);
  if (guests.length === 0) return null;
  return (
    <div class="next-up">
      <h2 class="soft">{t('hub.next')}</h2>
      <ul class="chips" aria-label={t('hub.next')}>
        {guests.map((guest) => (
          <Chip key={guest} face={<GuestFace guest={guest} />}>
            <GuestName guest={guest} />
          </Chip>
        ))}
      </ul>
    </div>
  );
}
