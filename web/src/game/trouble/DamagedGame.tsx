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

/** Says why a linked or saved game cannot be played, and offers what is left of it. */
export function DamagedGame({ title, error, moves = [], onKeep, children }: Props): VNode {
  const count = error?.ply;
  const bad = count === undefined ? undefined : moves[count];
  const cause = error?.code === 'bad_rules' ? 'trouble.badRules' : 'trouble.badGame';
  return (
    <Trouble title={title} text={bad ? t('trouble.badMove', { move: shortName(bad) }) : t(cause)}>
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
