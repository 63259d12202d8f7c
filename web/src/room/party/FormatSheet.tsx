import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Estimate, Plan } from '../../base/generated/party';
import { closeSheet } from '../../base/router';
import { choicesIn, USUAL_RULES } from '../../game/rules/house-rules';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { askFirst } from '../../ui/question';
import { t } from '../../words/party';
import { ruleWords } from '../../words/rules';
import { beforeStarting } from '../visit/questions';
import { useVisit } from '../visit/visit';
import { EvenOutSwitch } from '../widgets/HandPicker';
import { RoomSheet } from '../widgets/RoomSheet';
import { lengthOf, PlanOptions } from './PlanOptions';
import './party.css';

const TOURNAMENTS: Plan['kind'][] = ['round_robin', 'swiss', 'knockout'];

interface Wish {
  plan: Plan;
  keep_rules: boolean;
}

export function FormatSheet(): VNode {
  return (
    <RoomSheet name="format" title={t('format.title')}>
      <Picker />
    </RoomSheet>
  );
}

/** A Swiss or a match takes as much longer as it has more rounds. */
function describeLength({ minutes, rounds }: Estimate, chosen: number | undefined): string {
  if (!minutes || !rounds) return t('format.endless');
  return t('format.minutes', { count: Math.ceil((minutes * (chosen ?? rounds)) / rounds) });
}

/** While guests gather, each choice goes to the room at once. Later, Start begins a new party. */
function Picker(): VNode {
  const visit = useVisit();
  const { room, act } = visit;
  const { formats, gathering } = room.party;
  // A second tap on Start must not start a second party.
  const [party] = useState(room.party.number);
  const [draft, setDraft] = useState<Wish>();
  const wish = draft ?? gathering;
  // Guests come and go meanwhile, and a round robin may become a Swiss.
  const isOffered = (plan?: Plan): boolean => formats.some((it) => it.plan.kind === plan?.kind);
  const plan = [wish?.plan, gathering?.plan, formats[0]?.plan].find(isOffered) ?? {
    kind: 'winner_stays',
  };
  const keep_rules = wish?.keep_rules ?? false;

  async function choose(change: Partial<Wish>): Promise<void> {
    const next = { plan, keep_rules, ...change };
    setDraft(next);
    if (gathering && !(await act({ type: 'set_plan', ...next }))) setDraft(undefined);
  }

  async function start(): Promise<void> {
    if (await act({ type: 'start', party, plan, keep_rules })) closeSheet();
  }

  return (
    <>
      <fieldset class="stack" aria-label={t('format.title')}>
        {formats.map((estimate) => {
          const { kind } = estimate.plan;
          const isChosen = kind === plan.kind;
          const takes = describeLength(estimate, isChosen ? lengthOf(plan) : undefined);
          return (
            <div key={kind} class="stack">
              <Choice
                group="format"
                label={t(`format.${kind}`)}
                help={`${t(`format.${kind}Help`)} ${takes}`}
                checked={isChosen}
                onChange={() => choose({ plan: estimate.plan })}
              />
              {isChosen && (
                <PlanOptions plan={plan} usual={estimate} onChange={(plan) => choose({ plan })} />
              )}
            </div>
          );
        })}
      </fieldset>
      {gathering && <p class="soft fine">{t('format.more')}</p>}
      {TOURNAMENTS.includes(plan.kind) && !choicesIn(room.chosen_rules).noCenter && (
        <Choice
          label={ruleWords('house.noCenter')}
          help={room.chosen_rules === USUAL_RULES ? t('format.noCenterHelp') : undefined}
          checked={!keep_rules}
          onChange={(noCenter) => choose({ keep_rules: !noCenter })}
        />
      )}
      <EvenOutSwitch />
      {gathering ? (
        <Button primary onClick={closeSheet}>
          {t('names.done')}
        </Button>
      ) : (
        <Button primary onClick={() => askFirst(beforeStarting(visit), start)}>
          {t('format.start')}
        </Button>
      )}
    </>
  );
}
