import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Award } from '../../base/generated/engine';
import { classes } from '../../ui/classes';
import { playSound } from '../../ui/sound';
import { useDelay } from '../../ui/useDelay';
import { t } from '../../words/finale';
import { replayMs } from '../commentary/TurningPoint';
import { AwardList } from '../finale/AwardList';
import { BestGame, useStory } from '../finale/BestGame';
import { Podium } from '../finale/Podium';
import { headlineOf, stepsOf } from '../finale/steps';
import { useAwards } from '../finale/useAwards';
import { currentGuests } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { GuestLine } from '../widgets/GuestName';
import { Confetti } from './Confetti';
import './finale.css';

const AWARDS_A_PAGE = 4;
const PAGE_MS = 10_000;
/** With many pages they turn sooner, so that nobody waits minutes for their own. */
const MANY_PAGES = 6;
const QUICK_PAGE_MS = 7000;
/** The game of the night comes after so many pages, or after the last if there are fewer. */
const PAGES_BEFORE_GAME = 3;
/** How long its last board stays. */
const AFTER_GAME_MS = 6000;

/** Pages of about the same length, so that nobody is left alone on the last. */
function pagesOf(awards: Award[]): Award[][] {
  const pages = Math.max(1, Math.ceil(awards.length / AWARDS_A_PAGE));
  const start = (page: number): number => Math.ceil((page * awards.length) / pages);
  return Array.from({ length: pages }, (_, page) => awards.slice(start(page), start(page + 1)));
}

/** The end of a party: the podium beside every guest's award in turn, and the game of the night. */
export function Finale(): VNode {
  const visit = useVisit();
  const fetched = useAwards(visit);
  const awards = typeof fetched === 'object' ? fetched : undefined;
  const moment = awards?.game_of_the_night;
  const story = useStory(moment);
  const isDecided = stepsOf(visit.room).length > 0;
  useLayoutEffect(() => playSound('win'), []);

  const scenes: (Award[] | 'game')[] = pagesOf(isDecided && awards ? awards.awards : []);
  if (story?.recap) scenes.splice(PAGES_BEFORE_GAME, 0, 'game');
  const [turn, setTurn] = useState(0);
  const scene = scenes[turn % scenes.length] ?? [];
  const pageMs = scenes.length > MANY_PAGES ? QUICK_PAGE_MS : PAGE_MS;
  const stay = scene === 'game' && story?.recap ? replayMs(story.recap) + AFTER_GAME_MS : pageMs;
  const next = (): void => setTurn((turn + 1) % scenes.length);
  useDelay(stay, scenes.length > 1 ? next : null, [turn]);

  if (scene === 'game') {
    return (
      <section class="finale-game">
        <h2>{t('night.title')}</h2>
        {moment && story && <BestGame moment={moment} story={story} />}
      </section>
    );
  }
  return (
    <div class={classes('finale', !isDecided && 'undecided')}>
      <header aria-live="polite">
        <h2>
          <GuestLine text={headlineOf(visit.room)} />
        </h2>
      </header>
      <div class="dais">
        {isDecided ? <Podium /> : <Everybody />}
        <Confetti />
      </div>
      {scene.length > 0 && <AwardList awards={scene} />}
    </div>
  );
}

/** With nothing decided there is no podium, and nothing to give awards for. */
function Everybody(): VNode {
  const guests = currentGuests(useVisit().room);
  return (
    <div class="finale-faces" style={{ '--across': Math.ceil(Math.sqrt(2.2 * guests.length)) }}>
      {guests.map(({ id }) => (
        <GuestFace key={id} guest={id} mood="joy" plain />
      ))}
    </div>
  );
}
