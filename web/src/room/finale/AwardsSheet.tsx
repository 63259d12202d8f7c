import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Moment } from '../../base/generated/engine';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/finale';
import { useVisit } from '../visit/visit';
import { AwardList } from './AwardList';
import { BestGame, useStory } from './BestGame';
import { CardView } from './CardView';
import { cardOf } from './describe';
import { useAwards } from './useAwards';

/** A button that replays the game below it. */
export function GameOfTheNight({ moment }: { moment: Moment }): VNode {
  const [plays, setPlays] = useState(0);
  const story = useStory(plays > 0 ? moment : null);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    panel.current?.scrollIntoView({ block: 'center' });
  }, [story, plays]);
  return (
    <>
      <Button onClick={() => setPlays(plays + 1)}>{t('night.title')}</Button>
      {story && (
        <div class="panel" ref={panel}>
          <BestGame key={plays} moment={moment} story={story} />
        </div>
      )}
    </>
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
  const visit = useVisit();
  const awards = useAwards(visit);
  const [picked, pick] = useState<number | null>(null);
  if (typeof awards !== 'object') {
    return <p role="status">{t(awards ? 'awards.unreachable' : 'awards.coming')}</p>;
  }
  const award = awards.awards.find(({ guest }) => guest === picked);
  if (award) {
    return (
      <CardView card={cardOf(visit.room, awards, award)}>
        <Button onClick={() => pick(null)}>{t('awards.all')}</Button>
      </CardView>
    );
  }
  return (
    <>
      {awards.game_of_the_night && <GameOfTheNight moment={awards.game_of_the_night} />}
      <p class="soft">{t('awards.tap')}</p>
      <AwardList awards={awards.awards} onPick={({ guest }) => pick(guest)} />
    </>
  );
}
