import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { Diagram } from '../../game/board/Diagram';
import { choicesIn } from '../../game/rules/house-rules';
import { PICTURED, pictureOf } from '../../game/rules/pictures';
import { Button } from '../../ui/Button';
import { t as core } from '../../words/core';
import { t as lobby } from '../../words/lobby';
import { t } from '../../words/room';
import { ruleWords } from '../../words/rules';
import { Sidelines } from '../party/Sidelines';
import { useVisit } from '../visit/visit';
import { FormatCard } from './FormatCard';
import { GuestList } from './GuestList';
import { Happenings } from './Happenings';
import { Invitation } from './Invitation';
import { MainButton } from './MainButton';

/** The lobby of somebody who waits for the party to begin, or for their next game. */
export function GuestPage(): VNode {
  const { room, you, me } = useVisit();
  const { gathering, phase } = room.party;
  return (
    <>
      <div class="lobby-body">
        {you.role && <p class="soft stand-in">{t('lobby.acting')}</p>}
        {gathering ? (
          <>
            <Sidelines />
            <FormatCard explains />
            <GuestList />
          </>
        ) : (
          <Happenings />
        )}
        {me?.now?.kind === 'need_opponent' && <Invitation />}
        {phase !== 'over' && <HowToWin />}
      </div>
      <footer class="stack">
        <MainButton />
      </footer>
    </>
  );
}

function HowToWin(): VNode {
  const { goals } = choicesIn(useVisit().room.settings.rules);
  return (
    <section class="how-to-win panel stack">
      <h2 class="caption-line">{lobby('win.title')}</h2>
      <div class="winning-shapes">
        {PICTURED[goals].wins.map((name) => (
          <figure key={name}>
            <Diagram {...pictureOf(name, 'good')} />
            <figcaption>{ruleWords(`rules.${name}`)}</figcaption>
          </figure>
        ))}
      </div>
      <Button onClick={() => openSheet('rules')}>{core('rules.title')}</Button>
    </section>
  );
}
