import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GuestView } from '../../base/generated/party';
import { closeSheetThen, openSheet } from '../../base/router';
import { RulesSheet } from '../../game/rules/RulesSheet';
import { WinningShapes } from '../../game/rules/WinningShapes';
import { Button } from '../../ui/Button';
import { LanguagePicker } from '../../ui/LanguagePicker';
import { Sheet } from '../../ui/Sheet';
import { t as core } from '../../words/core';
import { sentences } from '../../words/joining';
import { t } from '../../words/pair';
import { t as words } from '../../words/room';
import { ruleWords } from '../../words/rules';
import { OneFieldForm } from '../arriving/OneFieldForm';
import { visits } from '../connection/keys';
import { describeFailure } from '../visit/failures';
import { shortNameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { describeClock } from '../widgets/clocks';
import { GuestFace } from '../widgets/GuestFace';
import { ClaimButton, ClaimNews, claimSeat } from './claiming';
import { Meeting } from './Meeting';
import { describeRules } from './terms';

function isSameName(one: string, other: string): boolean {
  return one.trim().localeCompare(other, undefined, { sensitivity: 'base' }) === 0;
}

/** Who invites, to what, and a name to give. It may be the inviter who has opened it. */
export function Invitation({ inviter }: { inviter: GuestView }): VNode {
  const visit = useVisit();
  const { room, connection, complain } = visit;
  const { rules, clock } = room.settings;
  const name = shortNameOf(room, inviter.id);
  const [namesake, setNamesake] = useState(inviter.name);

  async function join(typed: string): Promise<string | null> {
    const failure = await connection.send({ type: 'join', name: typed });
    if (!failure) visits.update({ name: typed.trim() });
    // If somebody else was quicker, the door says so by now.
    return failure && failure.code !== 'room_full' ? describeFailure(failure) : null;
  }

  async function onSubmit(typed: string): Promise<string | null> {
    if (!isSameName(typed, inviter.name)) return join(typed);
    setNamesake(typed);
    openSheet('namesake');
    return null;
  }

  return (
    <Meeting
      title={core('app.name')}
      faces={[<GuestFace key="inviter" guest={inviter.id} mood="joy" />]}
      headline={t('door.invites', { name })}
    >
      <section class="panel invitation-terms">
        <h3 class="caption-line">{ruleWords('rules.wins')}</h3>
        <div class="invitation-shapes">
          <WinningShapes rules={rules} />
        </div>
        <p class="soft fine">
          {sentences(describeRules(rules), describeClock(clock), clock && t('terms.clocksHelp'))}
        </p>
      </section>
      <ClaimNews />
      <OneFieldForm
        label={words('arrival.name')}
        action={t('door.play')}
        kind="name"
        initial={visits.get().name}
        isUnhurried
        onSubmit={onSubmit}
      />
      <div class="row">
        <Button onClick={() => openSheet('rules')}>{core('rules.title')}</Button>
        <ClaimButton seat={inviter} />
      </div>
      <LanguagePicker />
      <RulesSheet rules={rules} />
      <Sheet name="namesake" title={t('door.same')}>
        <p>{t('door.sameHelp', { name })}</p>
        <Button primary onClick={() => closeSheetThen(() => claimSeat(visit, inviter))}>
          {t('door.sameYes')}
        </Button>
        <Button onClick={() => closeSheetThen(() => join(namesake).then(complain))}>
          {t('door.sameNo')}
        </Button>
      </Sheet>
    </Meeting>
  );
}
