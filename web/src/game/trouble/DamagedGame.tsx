import type { ComponentChildren, VNode } from 'preact';
import type { EngineError } from '../../base/generated/engine';
import type { Move, Rules } from '../../base/generated/rules';
import { Button } from '../../ui/Button';
import { t } from '../../words/core';
import { shortName } from '../../words/names';
import { USUAL_RULES } from '../rules/house-rules';
import { Trouble } from './Trouble';

interface Props {
  title: string;
  error?: EngineError;
  moves?: Move[];
  /** Goes on with the moves before the bad one. */
  onKeep?: (kept: Move[]) => void;
  children?: ComponentChildren;
}

export function describeDamage(error: EngineError | undefined, moves: Move[]): string {
  const bad = error?.ply === undefined ? undefined : moves[error.ply];
  if (bad) return t('trouble.badMove', { move: shortName(bad) });
  return t(error?.code === 'bad_rules' ? 'trouble.badRules' : 'trouble.badGame');
}

/** Says why a linked or saved game cannot be played, and offers what is left of it. */
export function DamagedGame({ title, error, moves = [], onKeep, children }: Props): VNode {
  const count = error?.ply;
  return (
    <Trouble title={title} text={describeDamage(error, moves)}>
      {count && onKeep ? (
        <Button primary onClick={() => onKeep(moves.slice(0, count))}>
          {t('trouble.keep')}
        </Button>
      ) : null}
      {children}
    </Trouble>
  );
}

interface SaveProps extends Pick<Props, 'error' | 'moves' | 'onKeep'> {
  /** Starts a new game under these rules, since the saved ones may be what is damaged. */
  onNew: (rules: Rules) => void;
}

/** The same for the game that this browser has saved. */
export function DamagedSave({ onNew, ...props }: SaveProps): VNode {
  return (
    <DamagedGame title={t('trouble.saved')} {...props}>
      <Button onClick={() => onNew(USUAL_RULES)}>{t('menu.new')}</Button>
    </DamagedGame>
  );
}
