import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { EarlierGamesSheet } from '../../game/record/EarlierGames';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { t as core } from '../../words/core';
import { t } from '../../words/party';
import { useVisit } from '../visit/visit';
import { GuestName } from '../widgets/GuestName';
import { describeScore, teamScore } from './score';
import './standings.css';

export const FILES = ['results.csv', 'games.csv', 'games.txt'] as const;
const STEPS = [1, 2, 3];

/** The end of a party: the podium, and the way on. */
export function Results(): VNode {
  const { room, you, me } = useVisit();
  const score = teamScore(room);
  const placed = room.party.standings.filter(({ guest }) => room.party.podium.includes(guest));
  return (
    <>
      {score && <p class="final-score">{describeScore(room, score)}</p>}
      {placed.length > 0 && (
        <ol class="podium" aria-label={t('over.podium')}>
          {STEPS.map((step) => {
            const guests = placed.filter(({ rank }) => rank === step);
            return (
              guests.length > 0 && (
                <li key={step} class={`step-${step}`}>
                  {guests.map(({ guest }) => (
                    <GuestName key={guest} guest={guest} />
                  ))}{' '}
                  <strong>{step}</strong>
                </li>
              )
            );
          })}
        </ol>
      )}
      {you.role && (
        <Button primary onClick={() => openSheet('format')}>
          {t('host.another')}
        </Button>
      )}
      <div class="row">
        <Button onClick={() => openSheet('download')}>{t('download.title')}</Button>
        {me && <Button onClick={() => openSheet('earlier')}>{core('earlier.title')}</Button>}
      </div>
      <EarlierGamesSheet />
      <Sheet name="download" title={t('download.title')}>
        <div class="stack">
          {FILES.map((file) => (
            <a key={file} class="button" href={`api/rooms/${room.code}/${file}`} download>
              {t(`download.${file}`)}
            </a>
          ))}
        </div>
      </Sheet>
    </>
  );
}
