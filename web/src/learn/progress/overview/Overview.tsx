import type { VNode } from 'preact';
import { dayAt } from '../../../base/days';
import type { Family } from '../../../base/generated/engine';
import { useSignal } from '../../../base/signal';
import { drills, dueCount } from '../../../game/progress/drills';
import { ownGames } from '../../../game/progress/history';
import { standing } from '../../../game/progress/standing';
import { t } from '../../../words/progress';
import { AccuracyFigure } from '../accuracy/AccuracyPage';
import { accuracyPoints } from '../accuracy/accuracy';
import { useDays } from '../days/days';
import { RecentDays } from '../days/RecentDays';
import { Frame } from '../parts/Frame';
import { playPadron, practiceDue, practiceShape } from '../parts/steps';
import { PuzzleFigure } from '../ratings/PuzzlesPage';
import { RatingSummary } from '../ratings/RatingSummary';
import { ratingPoints } from '../ratings/ratings';
import { Tallies } from '../shapes/Tallies';
import { ThreatBoard } from '../shapes/ThreatBoard';
import { shapeLink, threatsOf } from '../shapes/threats';
import { Invitation } from './Invitation';
import './overview.css';

/** Every figure at a glance, each a link to what lies behind it. */
export function Overview(): VNode {
  const [days, today] = [useDays(), dayAt(Date.now())];
  const { games } = useSignal(ownGames);
  const { blindSpot } = useSignal(standing);
  const positions = useSignal(drills).drills;
  const ofShape = blindSpot && practiceShape(blindSpot, positions, today);
  const due = practiceDue(dueCount(positions, today));
  return (
    <Frame step={ofShape ?? due ?? playPadron()}>
      {days.size === 0 ? (
        <Invitation />
      ) : (
        <div class="overview">
          <div class="overview-part">
            <a class="panel rating-card" href="#/progress/rating">
              <RatingSummary points={ratingPoints(games)} />
            </a>
            <div class="row">
              <a class="panel" href="#/progress/accuracy">
                <AccuracyFigure points={accuracyPoints(games)} />
              </a>
              <a class="panel" href="#/progress/puzzles">
                <PuzzleFigure />
              </a>
            </div>
          </div>
          <div class="overview-part">
            <Tallies />
            {blindSpot && <BlindSpot shape={blindSpot} />}
            <a class="panel stack" href="#/progress/calendar">
              <RecentDays days={days} today={today} />
            </a>
          </div>
        </div>
      )}
      <div class="quiet-buttons">
        {ofShape && due && (
          <a class="button" href={due.href}>
            {due.words}
          </a>
        )}
        <a class="button" href="#/backup">
          {t('backup')}
        </a>
      </div>
    </Frame>
  );
}

/** The worst shape, on the board where it was last missed. */
function BlindSpot({ shape }: { shape: Family }): VNode | null {
  const missed = threatsOf(shape, useSignal(ownGames).games).filter(({ blocked }) => !blocked);
  if (!missed[0]) return null;
  return (
    <a class="panel blind-spot" href={shapeLink(shape)}>
      <ThreatBoard threat={missed[0]} />
      <h2>
        {t(`blind.${shape}`)} <small>{t('blind.positions', { count: missed.length })}</small>
      </h2>
    </a>
  );
}
