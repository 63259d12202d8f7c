import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Seat } from '../../base/generated/party';
import type { Side } from '../../base/generated/rules';
import { closeSheet } from '../../base/router';
import { opponent } from '../../game/board/geometry';
import { Button } from '../../ui/Button';
import { Header } from '../../ui/Header';
import { useDelay } from '../../ui/useDelay';
import { t as core } from '../../words/core';
import { t as roomWords } from '../../words/room';
import { t } from '../../words/strangers';
import type { LiveTable } from '../connection/state';
import { nameOf } from '../visit/guests';
import { formatTime, useCountdown } from '../visit/time';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { HowToWin } from './HowToWin';
import { isEvidentlyHere } from './presence';
import './strangers.css';
import './call.css';

/** Long enough to see who is who. */
const INTRODUCTION_MS = 1200;
/** With less of the call left, it is answered at once. */
const AMPLE_MS = 6000;

interface Props {
  table: LiveTable;
  side: Side;
  /** Whether it interrupts a game against a bot, which only a tap may end. */
  isWithBot: boolean;
  onDecline: () => unknown;
}

/** The two snacks face each other until both have answered. */
export function Call({ table, side, isWithBot, onDecline }: Props): VNode {
  const { room, act } = useVisit();
  const { at, seats, pace, heard } = table;
  const left = useCountdown(pace?.call ?? null, heard) ?? 0;
  const [isAutomatic] = useState(() => !isWithBot && isEvidentlyHere());
  const [hasSent, setSent] = useState(false);
  const isReady = pace?.ready[side] ?? false;
  const isAsked = !isReady && (hasSent || !isAutomatic);

  async function answer(): Promise<void> {
    await act({ type: 'ready', game: at.game });
    setSent(true);
  }
  useDelay(left > AMPLE_MS ? INTRODUCTION_MS : 0, isAutomatic && !isReady ? answer : null, []);
  useLayoutEffect(closeSheet, []);

  const isRematch = at.game > 1;
  const rival = seats[opponent(side)];
  const time = (
    <span role="timer" translate={false}>
      {formatTime(left)}
    </span>
  );
  return (
    <main class="strangers stranger-call">
      <Header
        title={t('title')}
        tab={isAsked ? t(isRematch ? 'rematch.tab' : 'found.tab') : undefined}
      />
      <section class="strangers-card">
        <div role="alert">
          <h2>{t(isRematch ? 'rematch' : 'found')}</h2>
        </div>
        <div class="versus">
          <Player seat={seats[side]} note={core('seat.you')} />
          <span>{t('found.versus')}</span>
          <Player seat={rival} note={t('found.person')} />
        </div>
      </section>
      <HowToWin />
      <footer class="stack strangers-actions">
        {isAsked ? (
          <Button primary onClick={answer}>
            {t('found.play')} {time}
          </Button>
        ) : (
          <p class="awaiting">
            {isReady ? (
              <>
                {roomWords('series.waiting', { name: nameOf(room, rival) })} {time}
              </>
            ) : (
              t('found.starting')
            )}
          </p>
        )}
        <Button onClick={onDecline}>{t(isWithBot ? 'found.keepBot' : 'found.decline')}</Button>
      </footer>
    </main>
  );
}

function Player({ seat, note }: { seat: Seat; note: string }): VNode {
  const { room } = useVisit();
  return (
    <figure>
      <GuestFace guest={seat} mood="joy" plain />
      <figcaption>
        <strong>{nameOf(room, seat)}</strong> <small>{note}</small>
      </figcaption>
    </figure>
  );
}
