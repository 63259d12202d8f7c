import type { VNode } from 'preact';
import type { GuestId } from '../../base/generated/party';
import { t } from '../../words/party';
import { useVisit } from '../visit/visit';
import { GuestName } from '../widgets/GuestName';
import { namedOn, podiumOf, type Step } from './ranking';
import { describeScore, teamScore } from './score';
import './standings.css';

/** The end of a party: the podium. */
export function Results(): VNode {
  const { room } = useVisit();
  const score = teamScore(room);
  return (
    <>
      {score && <p class="final-score">{describeScore(room, score)}</p>}
      <Podium />
    </>
  );
}

interface PodiumProps {
  /** What stands above a guest's name. */
  picture?: (guest: GuestId, rank: number) => VNode;
}

export function Podium({ picture }: PodiumProps): VNode | null {
  const steps = podiumOf(useVisit().room.party);
  if (steps.length === 0) return null;
  return (
    <ol class="podium" aria-label={t('over.podium')}>
      {steps.map((step) => (
        <PodiumStep key={step.rank} {...step} picture={picture} />
      ))}
    </ol>
  );
}

function PodiumStep({ rank, guests, picture }: Step & PodiumProps): VNode {
  const named = namedOn(guests);
  return (
    <li class={`step-${rank}`}>
      {picture && (
        <div class="podium-pictures">{named.map(({ guest }) => picture(guest, rank))}</div>
      )}
      {named.map(({ guest }) => (
        <GuestName key={guest} guest={guest} />
      ))}
      {named.length < guests.length && <span>{` +${guests.length - named.length}`}</span>}{' '}
      <strong>{rank}</strong>
    </li>
  );
}
