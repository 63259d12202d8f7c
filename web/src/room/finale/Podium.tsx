import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { classes } from '../../ui/classes';
import type { Mood } from '../../ui/Face';
import { Icon } from '../../ui/Icon';
import { useDelay } from '../../ui/useDelay';
import { t } from '../../words/finale';
import { t as party } from '../../words/party';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestName } from '../widgets/GuestName';
import { headlineOf, type Step, stepsOf } from './steps';
import './podium.css';

const NAMES_A_STEP = 4;
/** The winners gasp as they come out, and then it sinks in. */
const SINKS_IN_MS = 1800;

/** It sizes by em. */
export function Podium(): VNode | null {
  const steps = stepsOf(useVisit().room);
  const [hasSunkIn, setSunkIn] = useState(false);
  useDelay(SINKS_IN_MS, () => setSunkIn(true), []);
  if (steps.length === 0) return null;
  const moodAt = (place: number): Mood => (place > 1 ? 'smile' : hasSunkIn ? 'joy' : 'wow');
  return (
    <ol class={classes('podium', steps.length < 3 && 'short')} aria-label={party('over.podium')}>
      {steps.map((step, at) => (
        <PodiumStep key={at} {...step} mood={moodAt(step.place)} />
      ))}
    </ol>
  );
}

function PodiumStep({ place, seats, isNumbered, figure, mood }: Step & { mood: Mood }): VNode {
  const named = seats.length > NAMES_A_STEP ? seats.slice(0, NAMES_A_STEP - 1) : seats;
  const unnamed = seats.length - named.length;
  return (
    <li class={classes(`step-${place}`, seats.length > 1 && 'shared')}>
      <div class="placed-guests">
        <div class="placed-faces">
          {named.map((seat, at) => (
            <GuestFace key={at} guest={seat} mood={mood} plain />
          ))}
        </div>
        {named.map((seat, at) => (
          <GuestName key={at} guest={seat} />
        ))}
        {unnamed > 0 && <span>{t('podium.more', { count: unnamed })}</span>}
      </div>
      <p class="plinth">
        {isNumbered ? <strong>{place}</strong> : <Icon name="star" />} {figure}
      </p>
    </li>
  );
}

/** The headline and the podium, on a phone. */
export function Celebration(): VNode {
  return (
    <section class="celebration">
      <h2>{headlineOf(useVisit().room)}</h2>
      <Podium />
    </section>
  );
}
