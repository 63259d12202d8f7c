import type { VNode } from 'preact';
import type { EngineError } from '../../base/generated/engine';
import type { Move } from '../../base/generated/rules';
import { openSheet } from '../../base/router';
import { DamagedGame } from '../../game/trouble/DamagedGame';
import { Trouble } from '../../game/trouble/Trouble';
import { Button } from '../../ui/Button';
import { t } from '../../words/core';
import { w } from '../../words/link';
import { show } from './memory';
import { PasteSheet } from './PasteSheet';
import type { Turn } from './turn';

interface Props {
  known: Turn | null;
  error?: EngineError;
  moves?: Move[];
}

/** It never offers what is left of the moves, which would be a wrong position. */
export function DamagedLink({ known, error, moves }: Props): VNode {
  const ways = (
    <>
      <Button primary onClick={() => openSheet('paste')}>
        {w('paste.title')}
      </Button>
      {known && <Button onClick={() => show(known)}>{w('doubt.latest')}</Button>}
      <PasteSheet />
    </>
  );
  return error ? (
    <DamagedGame title={t('trouble.link')} error={error} moves={moves}>
      {ways}
    </DamagedGame>
  ) : (
    <Trouble title={t('trouble.link')} text={w('damaged')}>
      {ways}
    </Trouble>
  );
}
