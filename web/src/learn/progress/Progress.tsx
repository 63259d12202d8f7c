import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { usePlace } from '../../base/router';
import { catchUp } from '../../game/progress/recording';
import { recordIfOver } from '../../play/bots/recording';
import { AccuracyPage } from './accuracy/AccuracyPage';
import { CalendarPage } from './days/CalendarPage';
import { Overview } from './overview/Overview';
import { PuzzlesPage } from './ratings/PuzzlesPage';
import { RatingPage } from './ratings/RatingPage';
import { ShapePage } from './shapes/ShapePage';

/** What lies behind each figure, by the second part of its path. */
const DETAILS = new Map<string | undefined, ComponentType>([
  ['rating', RatingPage],
  ['accuracy', AccuracyPage],
  ['puzzles', PuzzlesPage],
  ['calendar', CalendarPage],
  ['shape', ShapePage],
]);

/** Every figure is added up from storage, so none waits for the engine. */
export function Progress(): VNode {
  useLayoutEffect(() => {
    recordIfOver();
    catchUp();
  }, []);
  const Page = DETAILS.get(usePlace().path[1]) ?? Overview;
  return <Page />;
}
