import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Moment } from '../../base/generated/engine';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/finale';
import { useVisit } from '../visit/visit';
import { AwardList } from './AwardList';
import { BestGame, useStory } from './BestGame';
import { useAwards } from './useAwards';

/** A button that gives way to the game's replay. */
export function GameOfTheNight({ moment }: { moment: Moment }): VNode {
  const [isOpen, setOpen] = useState(false);
  const story = useStory(isOpen ? moment : null);
  if (!story) return <Button onClick={() => setOpen(true)}>{t('night.title')}</Button>;
  return (
    <section class="panel stack" aria-label={t('night.title')}>
      <p class="caption-line">{t('night.title')}</p>
      <BestGame moment={moment} story={story} />
    </section>
  );
}

/** The sheet `awards`, for a room. They are fetched when it opens. */
export function AwardsSheet(): VNode {
  return (
    <Sheet name="awards" title={t('awards.all')}>
      <RoomAwards />
    </Sheet>
  );
}

function RoomAwards(): VNode {
  const awards = useAwards(useVisit());
  if (typeof awards !== 'object') {
    return <p role="status">{t(awards ? 'awards.unreachable' : 'awards.coming')}</p>;
  }
  return (
    <>
      {awards.game_of_the_night && <GameOfTheNight moment={awards.game_of_the_night} />}
      <AwardList awards={awards.awards} />
    </>
  );
}
