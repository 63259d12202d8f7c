import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { t } from '../../words/phone';
import type { LiveTable } from '../connection/state';
import { useVisit } from '../visit/visit';

/** A finished game stays on the phone until somebody taps this. */
export function NextButton({ table }: { table: LiveTable }): VNode {
  const { act } = useVisit();
  return (
    <Button primary onClick={() => act({ type: 'clear_table', game: table.at.game })}>
      {t('phone.next')}
    </Button>
  );
}
