import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BotLevel, Estimate, Plan } from '../../base/generated/party';
import { closeSheet } from '../../base/router';
import { choicesIn, USUAL_RULES } from '../../game/rules/house-rules';
import { LEVELS } from '../../play/bots/levels';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { askFirst } from '../../ui/question';
import { b } from '../../words/bots';
import { t as core } from '../../words/core';
import { t } from '../../words/party';
import { beforeStarting } from '../visit/questions';
import { useVisit } from '../visit/visit';
import { RoomSheet } from '../widgets/RoomSheet';
import './party.css';

const LENGTHS = Array.from({ length: 12 }, (_, at) => at + 1);
const TOURNAMENTS: Plan['kind'][] = ['round_robin', 'swiss', 'knockout'];

export function FormatSheet(): VNode {
  return (
    <RoomSheet name="format" title={t('format.title')}>
      <Picker />
    </RoomSheet>
  );
}

/** A Swiss or a match against the bot takes as much longer as it has more rounds. */
function describeLength({ minutes, rounds }: Estimate, chosen: number | undefined): string {
  if (!minutes || !rounds) return t('format.endless');
  return t('format.minutes', { count: Math.ceil((minutes * (chosen ?? rounds)) / rounds) });
}

function Picker(): VNode {
  const visit = useVisit();
  const { room, act } = visit;
  const { estimates, rounds_without_repeats } = room.party;
  // A second tap on Start must not start a second party.
  const [party] = useState(room.party.number);
  const [choice, setChoice] = useState<{ kind?: Plan['kind']; length?: number }>({});
  const [level, setLevel] = useState<BotLevel>();
  const [noCenter, setNoCenter] = useState(true);
  // Guests come and go meanwhile, and a round robin may become a Swiss.
  const chosen = estimates.find(({ plan }) => plan.kind === choice.kind);
  const { plan, rounds } = chosen ??
    estimates[0] ?? { plan: { kind: 'winner_stays' }, rounds: null };
  const length = chosen && choice.length;

  async function start(): Promise<void> {
    let wanted: Plan = plan;
    if (plan.kind === 'swiss') wanted = { ...plan, rounds: length };
    if (plan.kind === 'crowd') wanted = { ...plan, games: length, level: level ?? plan.level };
    if (await act({ type: 'start', party, plan: wanted, keep_rules: !noCenter })) closeSheet();
  }

  return (
    <>
      <fieldset class="stack" aria-label={t('format.title')}>
        {estimates.map((estimate) => {
          const { kind } = estimate.plan;
          const takes = describeLength(estimate, kind === plan.kind ? length : undefined);
          return (
            <Choice
              key={kind}
              group="format"
              label={t(`format.${kind}`)}
              help={`${t(`format.${kind}Help`)} ${takes}`}
              checked={kind === plan.kind}
              onChange={() => setChoice({ kind })}
            />
          );
        })}
      </fieldset>
      {(plan.kind === 'swiss' || plan.kind === 'crowd') && (
        <div class="row">
          <Select
            label={t(plan.kind === 'swiss' ? 'format.rounds' : 'format.games')}
            options={LENGTHS}
            chosen={length ?? rounds}
            describe={String}
            onChange={(length) => setChoice({ ...choice, length })}
          />
          {plan.kind === 'crowd' && (
            <Select
              label={t('format.level')}
              options={LEVELS}
              chosen={level ?? plan.level}
              describe={b}
              onChange={setLevel}
            />
          )}
        </div>
      )}
      {plan.kind === 'swiss' && (length ?? rounds ?? 0) > rounds_without_repeats && (
        <p role="status">{t('format.repeats', { count: rounds_without_repeats })}</p>
      )}
      {TOURNAMENTS.includes(plan.kind) && !choicesIn(room.chosen_rules).noCenter && (
        <Choice
          label={core('house.noCenter')}
          help={room.chosen_rules === USUAL_RULES ? t('format.noCenterHelp') : undefined}
          checked={noCenter}
          onChange={setNoCenter}
        />
      )}

      <Button primary onClick={() => askFirst(beforeStarting(visit), start)}>
        {t('format.start')}
      </Button>
    </>
  );
}

interface SelectProps<T> {
  label: string;
  options: readonly T[];
  chosen: T | null | undefined;
  describe: (option: T) => string;
  onChange: (option: T | undefined) => void;
}

function Select<T>({ label, options, chosen, describe, onChange }: SelectProps<T>): VNode {
  return (
    <label class="select">
      {label}
      <select
        class="field"
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option key={option} selected={option === chosen}>
            {describe(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
