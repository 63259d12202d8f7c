import type { VNode } from 'preact';
import { isAmongStrangers, roomInProgress } from '../../room/visit/current-room';
import { Header } from '../../ui/Header';
import { Waiting } from '../../ui/Waiting';
import { t as core } from '../../words/core';
import { t } from '../../words/far';
import { CardLink } from '../home/CardLink';
import { roomCard } from '../home/waiting';
import { ROOMS_AT } from '../offline/rooms';
import { FarGames } from './FarGames';
import { useLine } from './useLine';
import { Way } from './Way';
import './far.css';

/** The three ways to play somebody who is elsewhere, and the games that have come of them. */
export function FarScreen(): VNode {
  const line = useLine();
  // Back from a stranger's game leads here, while the opponent waits.
  const room = roomInProgress();
  const unfinished = room && isAmongStrangers(room) && roomCard();
  if (line === 'unknown') return <Waiting />;
  return (
    <main class="far-screen">
      <Header bold title={core('home.far')} />
      <div class="far-columns">
        <nav class="far-ways" aria-label={t('ways')}>
          {unfinished && <CardLink card={unfinished} />}
          <Way kind="link" href="#/turn" />
          {ROOMS_AT !== null && <Way kind="room" href={`${ROOMS_AT}#/invite`} />}
          {ROOMS_AT !== null && line !== 'absent' && (
            <Way kind="find" href={line === 'open' ? `${ROOMS_AT}#/find` : undefined} />
          )}
        </nav>
        <FarGames />
      </div>
    </main>
  );
}
