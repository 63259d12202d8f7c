import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Countdown, PollView, Seat } from '../../base/generated/party';
import { Diagram } from '../../game/board/Diagram';
import { SIDES } from '../../game/board/geometry';
import { choicesIn } from '../../game/rules/house-rules';
import { PICTURED, pictureOf } from '../../game/rules/pictures';
import { classes } from '../../ui/classes';
import { playSound } from '../../ui/sound';
import { t as core } from '../../words/core';
import { t as party } from '../../words/party';
import { t } from '../../words/screen';
import type { LiveTable } from '../connection/state';
import { ResumeButton } from '../party/ResumeButton';
import { currentGuests } from '../visit/guests';
import { useCountdown } from '../visit/time';
import { useVisit } from '../visit/visit';
import { GuestName } from '../widgets/GuestName';
import { useBeat, usePages } from './pages';
import './banner.css';

/** The names that fit in the strip, and in a roll call that grows over the latest wins. */
const NAMES = { strip: 6, rollCall: 12 };
/** Quick, so that even a full room has all been named well within its time to answer. */
const NAMES_MS = 2500;
const FEW_NAMES = 3;
const TIP_MS = 10_000;

/** The strip under the boards: what the room should do now, or else how to win. */
export function Banner({ mayGrow }: { mayGrow: boolean }): VNode {
  const { room, outlines, tables } = useVisit();
  const isPaused = room.party.phase === 'paused';
  const calling = outlines.filter(({ ready, ending, paper }) => ready && !ending && !paper);
  const onPaper = outlines.flatMap(({ paper, seats }) => (paper ? [seats.x, seats.o] : []));
  const called = calling.flatMap(({ ready, seats }) =>
    SIDES.filter((side) => !ready?.[side]).map((side) => seats[side]),
  );
  const away = currentGuests(room).filter((guest) => guest.away);
  const isAwayTurn = useBeat(TIP_MS, away.length > 0) % 2 === 0;
  const polled = tables.find(({ poll }) => poll);
  useChime(isPaused ? [] : calling.map(({ game }) => game));

  function content(): VNode {
    if (isPaused) {
      return (
        <div class="banner loud paused">
          <h2>{party('paused.title')}</h2>
          <p>{party('paused.help')}</p>
          <ResumeButton />
        </div>
      );
    }
    if (called.length > 0) {
      const isRollCall = mayGrow && called.length > NAMES.strip;
      return (
        <div key="call" class={classes('banner loud calling', isRollCall && 'roll-call')}>
          <h2>{t('call.title')}</h2>
          <Names wanted={called} most={isRollCall ? NAMES.rollCall : NAMES.strip} />
        </div>
      );
    }
    if (polled?.poll) return <Ballot table={polled} poll={polled.poll} />;
    if (away.length > 0 && isAwayTurn) {
      return (
        <div key="away" class="banner missed">
          <h2>{t('banner.away')}</h2>
          <Names wanted={away.map(({ id }) => id)} most={NAMES.strip} />
        </div>
      );
    }
    if (onPaper.length > 0) {
      return (
        <div key="paper" class="banner missed">
          <h2>{party('paper.title')}</h2>
          <Names wanted={onPaper} most={NAMES.strip} />
        </div>
      );
    }
    return <WinningShapes />;
  }

  return (
    <div class="banner-place" aria-live="polite">
      {content()}
    </div>
  );
}

/** Chimes whenever a game is newly called. */
function useChime(games: number[]): void {
  const known = useRef<number[]>([]);
  useLayoutEffect(() => {
    if (games.some((game) => !known.current.includes(game))) playSound('turn');
    known.current = games;
  }, [games.join()]);
}

function Names({ wanted, most }: { wanted: Seat[]; most: number }): VNode {
  const { shown } = usePages(wanted, most, NAMES_MS);
  return (
    <ul class={wanted.length > FEW_NAMES ? 'wanted many' : 'wanted'}>
      {shown.map((guest) => (
        <li key={guest}>
          <GuestName guest={guest} />
        </li>
      ))}
    </ul>
  );
}

function Ballot({ table, poll }: { table: LiveTable; poll: PollView }): VNode {
  const count = poll.votes.flatMap(({ guests }) => guests).length;
  return (
    <div class="banner loud ballot">
      <h2>{t('banner.vote')}</h2>
      <p>{t('banner.voted', { count, voters: poll.voters })}</p>
      <CountdownBar countdown={poll.countdown} heard={table.heard} />
    </div>
  );
}

function CountdownBar({ countdown, heard }: { countdown: Countdown; heard: number }): VNode {
  const left = useCountdown(countdown, heard) ?? 0;
  return <div class="countdown-bar" style={{ transform: `scaleX(${left / countdown.total})` }} />;
}

/** For whoever has just walked in. */
function WinningShapes(): VNode {
  const { room } = useVisit();
  return (
    <div class="banner shapes">
      <h2>{core('rules.wins')}</h2>
      {PICTURED[choicesIn(room.settings.rules).goals].wins.map((name) => (
        <figure key={name}>
          <Diagram {...pictureOf(name, 'good')} />
          <figcaption>{core(`rules.${name}`)}</figcaption>
        </figure>
      ))}
    </div>
  );
}
