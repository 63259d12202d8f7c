import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { t as hands } from '../../words/hands';
import { t } from '../../words/lobby';
import { t as party } from '../../words/party';
import { describePlan, planOf } from '../party/plans';
import { useVisit } from '../visit/visit';
import { describeClock } from '../widgets/clocks';

/** What is played, and how. `explains` adds what the format means. */
export function FormatCard({ explains }: { explains?: boolean }): VNode {
  const { room, you } = useVisit();
  const { clock, even_out } = room.settings;
  const plan = planOf(room);
  // A vote has a countdown of its own.
  const isVoted = ['crowd', 'teams', 'champion'].includes(plan.kind);
  const terms = [clock && !isVoted && describeClock(clock), even_out && hands('evenOut')].filter(
    Boolean,
  );
  const help = party(`format.${plan.kind}Help`);
  return (
    <section class="format-card panel">
      <div>
        {explains && <p class="caption-line">{t('plan.coming')}</p>}
        <h2>{describePlan(room, plan)}</h2>
        {explains && <p class="soft">{help}</p>}
        {terms.length > 0 && <p class="soft fine">{terms.join(' · ')}</p>}
      </div>
      {you.role && !you.withheld.party && !you.withheld.tournament && (
        <div class="quiet-buttons">
          <Button label={t('plan.changeLabel')} onClick={() => openSheet('format')}>
            {t('plan.change')}
          </Button>
        </div>
      )}
    </section>
  );
}
