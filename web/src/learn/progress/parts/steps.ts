import type { Drill, Family } from '../../../base/generated/engine';
import { A_DAY } from '../../../game/progress/drills';
import { t } from '../../../words/progress';
import type { Step } from './Frame';

export function playPadron(): Step {
  return { words: t('do.play'), href: '#/bot?level=padron' };
}

/** Practice of one shape, until it has had its sitting for today. */
export function practiceShape(shape: Family, drills: Drill[], today: number): Step | null {
  const ofShape = drills.filter((drill) => drill.shape === shape);
  const done = ofShape.filter(({ seen }) => seen === today).length;
  const isLeft = done < Math.min(A_DAY, ofShape.length);
  return isLeft ? { words: t(`do.${shape}`), href: `#/progress/practice?shape=${shape}` } : null;
}

export function practiceDue(count: number): Step | null {
  return count > 0 ? { words: t('do.due', { count }), href: '#/progress/practice' } : null;
}
