import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { closeSheetThen } from '../../base/router';
import { useSignal } from '../../base/signal';
import { type Bot, LEVELS } from '../../game/bots/levels';
import { formatRating, standing } from '../../game/progress/standing';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Face } from '../../ui/Face';
import { Icon } from '../../ui/Icon';
import { b } from '../../words/bots';
import { t } from '../../words/core';
import { listed } from '../../words/joining';
import { r } from '../../words/rated';
import { s } from '../../words/sparring';
import { type Match, tallyWith } from './match';
import { nextGame } from './next-game';
import type { Result, Score } from './scores';
import { useAnchors } from './useRating';
import './picker.css';

interface Props {
  current: Match;
  result: Result | null;
  isUnderWay: boolean;
}

/** Chooses the bot and who starts. A game under way goes on unless one of them changes. */
export function LevelPicker({ current, result, isUnderWay }: Props): VNode {
  const [level, setLevel] = useState(current.level);
  const [side, setSide] = useState(current.side);
  const { rating } = useSignal(standing);
  const anchors = useAnchors();
  const { scores } = tallyWith(current, result);
  const isChanged = level !== current.level || side !== current.side;

  function confirm(): void {
    const isSpent = result !== null || (current.aid !== null && !isUnderWay);
    closeSheetThen(() => (isChanged || isSpent) && nextGame({ level, side }));
  }

  const choice = (bot: Bot, strength: string | number | undefined): VNode => (
    <Choice
      key={bot}
      group="level"
      label={b(bot)}
      help={s(`${bot}.help`)}
      note={describeResults(scores[bot])}
      checked={bot === level}
      onChange={() => setLevel(bot)}
    >
      <span class="bot-badge">
        <Face character={bot} mood={bot === level ? 'joy' : 'smile'} />
        <span class="bot-rating">{strength}</span>
        {bot !== 'padron' && scores[bot].wins > 0 && (
          <span class="beaten" role="img" aria-label={s('pick.beaten')}>
            <Icon name="star" />
          </span>
        )}
      </span>
    </Choice>
  );

  return (
    <>
      <div class="bot-choices">
        <fieldset>
          <legend>
            {rating ? r('pick.yours', { rating: formatRating(rating) }) : r('pick.even')}
          </legend>
          {choice('padron', rating?.peer ?? '?')}
        </fieldset>
        <fieldset class="ladder">
          <legend>{s('pick.level')}</legend>
          {LEVELS.map((bot) => choice(bot, anchors.find((it) => it.level === bot)?.rating))}
        </fieldset>
      </div>
      <Choice
        label={s('pick.youStart')}
        checked={side === 'x'}
        onChange={(starts) => setSide(starts ? 'x' : 'o')}
      />
      <p class="soft what-counts">{r('rule')}</p>
      <Button primary onClick={confirm}>
        {s(isUnderWay && isChanged ? 'pick.restart' : 'pick.play', { name: b(level) })}
      </Button>
    </>
  );
}

/** "2 wins, 1 loss", or nothing before the first game. */
function describeResults({ wins, draws, losses }: Score): string {
  const parts = [
    wins > 0 && t('seat.wins', { count: wins }),
    draws > 0 && t('names.draws', { count: draws }),
    losses > 0 && s('pick.losses', { count: losses }),
  ];
  return listed(parts.flatMap((part) => part || []));
}
