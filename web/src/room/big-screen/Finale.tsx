import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { RoomView, Standing } from '../../base/generated/party';
import { playSound } from '../../ui/sound';
import { t as party } from '../../words/party';
import { t } from '../../words/screen';
import { FILES } from '../party/Results';
import { describeScore, teamScore } from '../party/score';
import { nameOf, shortNameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestName } from '../widgets/GuestName';
import { Confetti } from './Confetti';
import { Leaders } from './Leaders';
import './finale.css';

const RANKS = [1, 2, 3];
const NAMES_A_STEP = 4;
const ROWS = 14;

/** The end of a party: the podium, everybody's place, and the results to take home. */
export function Finale(): VNode {
  const { room } = useVisit();
  const score = teamScore(room);
  const { standings, podium } = room.party;
  const placed = standings.filter(({ guest }) => podium.includes(guest));
  useLayoutEffect(() => playSound('win'), []);
  return (
    <div class="finale">
      <header aria-live="polite">
        <p class="soft">{score ? describeScore(room, score) : party('over.title')}</p>
        <h2 class="one-line">{headlineOf(room, placed)}</h2>
      </header>
      <div class="dais">
        <ol aria-label={party('over.podium')}>
          {RANKS.map((rank) => (
            <Step key={rank} rank={rank} guests={placed.filter((it) => it.rank === rank)} />
          ))}
        </ol>
        <Confetti />
      </div>
      <nav class="row downloads" aria-label={party('download.title')}>
        {FILES.map((file) => (
          <a key={file} class="button" href={`api/rooms/${room.code}/${file}`} download>
            {party(`download.${file}`)}
          </a>
        ))}
      </nav>
      <div class="scoreboard">
        <Leaders rows={ROWS} />
      </div>
    </div>
  );
}

function headlineOf(room: RoomView, placed: Standing[]): string {
  const score = teamScore(room);
  if (score && score.wins[0] + score.wins[1] + score.draws > 0) {
    const [wins, losses] = score.wins;
    const name = nameOf(room, score.seats[1]);
    if (wins === losses) return t('finale.tie', { name });
    return t(wins > losses ? 'finale.roomWins' : 'finale.botWins', { name });
  }
  const winners = placed.filter(({ rank }) => rank === 1);
  if (winners.length > 1) return t('finale.shared', { count: winners.length });
  const [winner] = winners;
  return winner
    ? t('finale.winner', { name: shortNameOf(room, winner.guest) })
    : t('finale.nobody');
}

function Step({ rank, guests }: { rank: number; guests: Standing[] }): VNode {
  const { room } = useVisit();
  const named = guests.length > NAMES_A_STEP ? guests.slice(0, NAMES_A_STEP - 1) : guests;
  const unnamed = guests.length - named.length;
  const [first] = guests;
  return (
    <li class={`place-${rank}`} aria-hidden={!first} style={{ '--names': guests.length }}>
      <div class="placed-names">
        {named.map(({ guest }) => (
          <GuestName key={guest} guest={guest} />
        ))}
        {unnamed > 0 && <span>{t('finale.more', { count: unnamed })}</span>}
      </div>
      <p class="plinth">
        <strong>{rank}</strong>{' '}
        {first && t(`finale.${room.party.scoring}`, { count: first.points })}
      </p>
    </li>
  );
}
