import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { EarlierGamesSheet } from '../../game/record/EarlierGames';
import { Button } from '../../ui/Button';
import { t as core } from '../../words/core';
import { t } from '../../words/party';
import { useVisit } from '../visit/visit';
import { GuestName } from '../widgets/GuestName';
import { namedOn, podiumOf, type Step } from './ranking';
import { describeScore, teamScore } from './score';
import './standings.css';

/** The end of a party: the podium, and the way on. */
export function Results(): VNode {
  const { room, you, me } = useVisit();
  const score = teamScore(room);
  const steps = podiumOf(room.party);
  return (
    <>
      {score && <p class="final-score">{describeScore(room, score)}</p>}
      {steps.length > 0 && (
        <ol class="podium" aria-label={t('over.podium')}>
          {steps.map((step) => (
            <PodiumStep key={step.rank} {...step} />
          ))}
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
    </>
  );
}

function PodiumStep({ rank, guests }: Step): VNode {
  const named = namedOn(guests);
  return (
    <li class={`step-${rank}`}>
      {named.map(({ guest }) => (
        <GuestName key={guest} guest={guest} />
      ))}
      {named.length < guests.length && <span>{` +${guests.length - named.length}`}</span>}{' '}
      <strong>{rank}</strong>
    </li>
  );
}
