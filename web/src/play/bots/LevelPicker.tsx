import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../base/generated/engine';
import { closeSheetThen } from '../../base/router';
import type { Ending } from '../../game/table/describe';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import { b } from '../../words/bots';
import { t } from '../../words/core';
import { listed } from '../../words/joining';
import { LEVELS } from './levels';
import { type Match, nextGame, type Score, scoresWith } from './match';

interface Props {
  current: Match;
  ending: Ending | null;
  isUnderWay: boolean;
}

/** Chooses the bot and who starts. A game under way goes on unless one of them changes. */
export function LevelPicker({ current, ending, isUnderWay }: Props): VNode {
  const [level, setLevel] = useState(current.level);
  const [side, setSide] = useState(current.side);
  const scores = scoresWith(current, ending);
  const isChanged = level !== current.level || side !== current.side;

  function confirm(): void {
    closeSheetThen(() => (isChanged || ending) && nextGame({ level, side }));
  }

  return (
    <>
      <fieldset class="stack">
        <legend>{b('pick.level')}</legend>
        {LEVELS.map((each) => (
          <Choice
            key={each}
            group="level"
            label={b(each)}
            help={b(`${each}.help`)}
            note={describeResults(scores[each])}
            checked={each === level}
            onChange={() => setLevel(each)}
          >
            <span class="heat" data-level={each}>
              <Chilies level={each} />
              {scores[each].wins > 0 && (
                <span class="beaten">
                  <Icon name="yes" />
                  {b('pick.beaten')}
                </span>
              )}
            </span>
          </Choice>
        ))}
      </fieldset>
      <Choice
        label={b('pick.youStart')}
        checked={side === 'x'}
        onChange={(starts) => setSide(starts ? 'x' : 'o')}
      />
      <Button primary onClick={confirm}>
        {b(isUnderWay && isChanged ? 'pick.restart' : 'pick.play', { name: b(level) })}
      </Button>
    </>
  );
}

/** "2 wins, 1 loss", or nothing before the first game. */
function describeResults({ wins, draws, losses }: Score): string {
  const parts = [
    wins > 0 && t('seat.wins', { count: wins }),
    draws > 0 && t('names.draws', { count: draws }),
    losses > 0 && b('pick.losses', { count: losses }),
  ];
  return listed(parts.flatMap((part) => part || []));
}

/** The heat scale: five chilies, lit up to this level. */
function Chilies({ level }: { level: Level }): VNode {
  return (
    <svg viewBox="0 0 70 28" aria-hidden="true">
      {LEVELS.map((each, at) => (
        <g
          key={each}
          class={classes('chili', at <= LEVELS.indexOf(level) && 'lit')}
          transform={`translate(${14 * at})`}
        >
          <path class="chili-stem" d="M8.5 7q-.5-4 2.5-5.5" />
          <path d="M3.5 9q5-5 9.5 0q1.5 12-11.5 18q4-8 2-18z" />
        </g>
      ))}
    </svg>
  );
}
