import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { RoomView } from '../../base/generated/party';
import { playSound } from '../../ui/sound';
import { t as party } from '../../words/party';
import { t } from '../../words/screen';
import { DownloadButtons } from '../party/Downloads';
import { namedOn, podiumOf, type Step } from '../party/ranking';
import { describeScore, teamScore } from '../party/score';
import { nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestLine, GuestName } from '../widgets/GuestName';
import { Confetti } from './Confetti';
import { Leaders } from './Leaders';
import './finale.css';

const ROWS = 14;

/** The end of a party: the podium, everybody's place, and the results to take home. */
export function Finale(): VNode {
  const { room } = useVisit();
  const score = teamScore(room);
  const steps = podiumOf(room.party);
  useLayoutEffect(() => playSound('win'), []);
  return (
    <div class="finale">
      <header aria-live="polite">
        <p class="soft">{score ? describeScore(room, score) : party('over.title')}</p>
        <h2>
          <GuestLine text={headlineOf(room, steps)} />
        </h2>
      </header>
      <div class="dais">
        {steps.length > 0 && (
          <ol aria-label={party('over.podium')}>
            {steps.map((step) => (
              <PodiumStep key={step.rank} {...step} />
            ))}
          </ol>
        )}
        <Confetti />
      </div>
      <nav class="row downloads" aria-label={party('download.title')}>
        <DownloadButtons />
      </nav>
      <div class="scoreboard">{room.party.standings.length > 0 && <Leaders rows={ROWS} />}</div>
    </div>
  );
}

function headlineOf(room: RoomView, steps: Step[]): string {
  const score = teamScore(room);
  if (score && score.wins[0] + score.wins[1] + score.draws > 0) {
    const [wins, losses] = score.wins;
    const name = nameOf(room, score.seats[1]);
    if (wins === losses) return t('finale.tie', { name });
    return t(wins > losses ? 'finale.roomWins' : 'finale.botWins', { name });
  }
  const winners = steps.find(({ rank }) => rank === 1)?.guests ?? [];
  if (winners.length > 1) return t('finale.shared', { count: winners.length });
  const [winner] = winners;
  return winner ? t('finale.winner', { name: nameOf(room, winner.guest) }) : t('finale.nobody');
}

function PodiumStep({ rank, guests }: Step): VNode {
  const { room } = useVisit();
  const named = namedOn(guests);
  const unnamed = guests.length - named.length;
  const count = guests[0]?.points ?? 0;
  // In a knockout, those who got as far as each other may have won more rounds or fewer.
  const hasFigure = count > 0 && guests.every(({ points }) => points === count);
  return (
    <li class={`place-${rank}`} style={{ '--names': guests.length }}>
      <div class="placed-names">
        {named.map(({ guest }) => (
          <GuestName key={guest} guest={guest} />
        ))}
        {unnamed > 0 && <span>{t('finale.more', { count: unnamed })}</span>}
      </div>
      <p class="plinth">
        <strong>{rank}</strong> {hasFigure && t(`finale.${room.party.scoring}`, { count })}
      </p>
    </li>
  );
}
