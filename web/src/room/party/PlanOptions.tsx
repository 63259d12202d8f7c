import type { VNode } from 'preact';
import type { Estimate, Plan } from '../../base/generated/party';
import { LEVELS } from '../../game/bots/levels';
import { Select } from '../../ui/Select';
import { b } from '../../words/bots';
import { t } from '../../words/party';
import { currentGuests, nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';

const LENGTHS = Array.from({ length: 12 }, (_, at) => at + 1);

/** The number of rounds or games that a plan asks for. */
export function lengthOf(plan: Plan): number | undefined {
  return ('rounds' in plan ? plan.rounds : 'games' in plan ? plan.games : null) ?? undefined;
}

interface Props {
  plan: Plan;
  /** What the format comes to if nothing is chosen. */
  usual: Estimate;
  onChange: (plan: Plan) => void;
}

/** What there is to choose within a format, if anything. */
export function PlanOptions({ plan, usual, onChange }: Props): VNode | null {
  const { room } = useVisit();
  const length = lengthOf(plan) ?? usual.rounds;
  const lengths = { options: LENGTHS, chosen: length, describe: String };
  if (plan.kind === 'swiss') {
    const count = room.party.rounds_without_repeats;
    return (
      <div class="plan-options stack">
        <Select
          label={t('format.rounds')}
          {...lengths}
          onChange={(rounds) => onChange({ ...plan, rounds })}
        />
        {(length ?? 0) > count && <p role="status">{t('format.repeats', { count })}</p>}
      </div>
    );
  }
  if (plan.kind !== 'crowd' && plan.kind !== 'teams' && plan.kind !== 'champion') return null;
  const champions = currentGuests(room).filter((it) => it.kind !== 'no_phone' && !it.watching);
  return (
    <div class="plan-options row">
      {plan.kind === 'champion' && (
        <Select
          label={t('format.who')}
          options={champions.map(({ id }) => id)}
          chosen={plan.guest ?? (usual.plan.kind === 'champion' ? usual.plan.guest : null)}
          describe={(id) => nameOf(room, id)}
          onChange={(guest) => onChange({ ...plan, guest })}
        />
      )}
      <Select
        label={t('format.games')}
        {...lengths}
        onChange={(games) => onChange({ ...plan, games })}
      />
      {plan.kind === 'crowd' && (
        <Select
          label={t('format.level')}
          options={LEVELS}
          chosen={plan.level}
          describe={b}
          onChange={(level) => onChange({ ...plan, level })}
        />
      )}
    </div>
  );
}
