import type { VNode } from 'preact';
import type { Analysis } from '../../base/generated/engine';
import type { Move } from '../../base/generated/rules';
import { classes } from '../../ui/classes';
import { t } from '../../words/analysis';
import { isBest, noteOf, type Sides } from './values';

interface Props {
  analysis: Analysis;
  sides: Sides;
  onMove: (move: Move) => void;
}

/** Every legal move with its result, the best first. */
export function MoveValues({ analysis, sides, onMove }: Props): VNode {
  return (
    <ul class="move-values" aria-label={t('allMoves')}>
      {analysis.moves.map(({ move, value }) => {
        const { text, spoken, tone, ringed } = noteOf(value, sides, isBest(analysis, value));
        return (
          <li key={move}>
            <button type="button" class="move" onClick={() => onMove(move)}>
              <span translate={false}>{move}</span>
              <span
                class={classes('note', tone, ringed && 'ringed')}
                data-text={text}
                aria-hidden="true"
              />
              <span class="unseen">, {spoken}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
