import type { VNode } from 'preact';
import type { Grade } from '../../base/generated/engine';
import { classes } from '../../ui/classes';
import { Face, type Mood } from '../../ui/Face';
import { CHARACTERS } from '../../ui/faces/characters';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/puzzles';
import './steps.css';

/** Each is hotter than the last. */
const SNACKS = { easy: 'avocado', medium: 'corn', hard: 'tomato', expert: 'chili' } as const;

export function GradeFace({ grade, mood }: { grade: Grade; mood?: Mood }): VNode {
  const character = CHARACTERS.findIndex(({ snack }) => snack === SNACKS[grade]);
  return <Face character={character} mood={mood} />;
}

interface Props {
  steps: { grade: Grade; isSolved?: boolean }[];
  at: number;
  onPick: (step: number) => void;
}

/** Puzzles from easy to hard, any of which can be picked. */
export function Steps({ steps, at, onPick }: Props): VNode {
  return (
    <nav
      class={classes('puzzle-steps', steps.length > 3 && 'crowded')}
      aria-label={t('grade.title')}
    >
      {steps.map(({ grade, isSolved }, step) => (
        <button
          key={grade}
          type="button"
          class={classes(isSolved && 'solved')}
          aria-current={step === at ? 'step' : undefined}
          aria-label={isSolved ? t('grade.solved', { grade: t(`grade.${grade}`) }) : undefined}
          onClick={() => onPick(step)}
        >
          <GradeFace grade={grade} mood={isSolved ? 'joy' : step === at ? 'sly' : 'smile'} />
          {t(`grade.${grade}`)}
          {isSolved && <Icon name="yes" />}
        </button>
      ))}
    </nav>
  );
}
