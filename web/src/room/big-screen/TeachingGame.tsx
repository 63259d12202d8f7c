import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Rules } from '../../base/generated/rules';
import { Diagram } from '../../game/board/Diagram';
import { describeDrops } from '../../game/rules/drops';
import { choicesIn } from '../../game/rules/house-rules';
import { useDelay } from '../../ui/useDelay';
import { t as core } from '../../words/core';
import { ruleWords } from '../../words/rules';
import { t } from '../../words/welcome';
import { LESSONS, type Lesson, sceneOf, TAUGHT } from './lessons';
import './teaching.css';

const DROP_MS = 700;
const SLIDE_MS = 1700;
const WIN_MS = 3200;

/** The rules as a game that plays itself, or as a row of pictures if nothing is to move. */
export function TeachingGame({ rules }: { rules: Rules }): VNode {
  const { goals, drops, noCenter } = choicesIn(rules);
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const extras = [
    goals === 'classic' && t('lesson.classic'),
    noCenter && core('refused.center'),
    drops && `${ruleWords('house.drops')} ${describeDrops(drops)}`,
  ].filter(Boolean);
  const note = extras.length > 0 && <p class="house-note">{extras.join(' ')}</p>;
  return isStill ? (
    <section class="teaching-game still" aria-label={core('rules.title')}>
      <div class="lesson-row">
        {TAUGHT[goals].map((lesson) => (
          <figure key={lesson}>
            <Diagram {...sceneOf(lesson, LESSONS[lesson][lesson === 'slide' ? 'from' : 'to'])} />
            <figcaption>{t(`lesson.${lesson}`)}</figcaption>
          </figure>
        ))}
      </div>
      {note}
    </section>
  ) : (
    <Playing key={goals} lessons={TAUGHT[goals]} note={note} />
  );
}

function Playing({ lessons, note }: { lessons: Lesson[]; note: VNode | false }): VNode {
  const frames = lessons.flatMap((lesson) => {
    const { from, to } = LESSONS[lesson];
    return Array.from({ length: to - from + 1 }, (_, at) => ({ lesson, ply: from + at }));
  });
  const [shown, show] = useState(0);
  const { lesson, ply } = frames[shown] ?? { lesson: 'drop', ply: 0 };
  const { game, goal, to } = LESSONS[lesson];
  const moveTime = lesson === 'drop' ? DROP_MS : SLIDE_MS;
  useDelay(goal && ply === to ? WIN_MS : moveTime, () => show((shown + 1) % frames.length), [
    shown,
  ]);
  return (
    <section class="teaching-game" aria-label={core('rules.title')}>
      {/* Another game gets a new board, or its pieces would seem to leap there. */}
      <Diagram key={game} {...sceneOf(lesson, ply)} />
      <div class="lesson-words">
        <p class="caption-line">{core('rules.title')}</p>
        <h3 key={lesson}>{t(`lesson.${lesson}`)}</h3>
        <p class="soft">{t(`lesson.${lesson}Help`)}</p>
        {note}
      </div>
    </section>
  );
}
