import type { Drill, Family } from '../../../base/generated/engine';
import { t } from '../../../words/progress';
import type { Step } from './Frame';

export function playPadron(): Step {
  return { words: t('do.play'), href: '#/bot?level=padron' };
}

/** Practice of one shape, if any of its positions is left for today. */
export function practiceShape(shape: Family, drills: Drill[], today: number): Step | null {
  const isLeft = drills.some((drill) => drill.shape === shape && drill.seen !== today);
  return isLeft ? { words: t(`do.${shape}`), href: `#/progress/practice?shape=${shape}` } : null;
}

export function practiceDue(count: number): Step | null {
  return count > 0 ? { words: t('do.due', { count }), href: '#/progress/practice' } : null;
}
