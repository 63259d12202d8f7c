// Changing the rules and clocks, which takes both players.

import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GuestView, Proposal, Terms } from '../../base/generated/party';
import { closeSheet, openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { t } from '../../words/pair';
import { t as words } from '../../words/room';
import { keysFor, updateKeys } from '../connection/keys';
import type { LiveTable } from '../connection/state';
import { shortNameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { describeClock } from '../widgets/clocks';
import { RoomSheet } from '../widgets/RoomSheet';
import { SendButton } from './link';
import { TermsRows, TermsSheets } from './TermsPicker';
import { describeRules, spell, termsOf } from './terms';

/** The sheet `terms`, and those that it opens. */
export function ConsentSheets({ table, rival }: { table: LiveTable; rival: GuestView }): VNode {
  const { room, act } = useVisit();
  const { vacant, proposal } = room.pair ?? {};
  const name = shortNameOf(room, rival.id);
  const hasBegun = !table.ending && table.at.ply > 0;
  const isAsked = proposal?.by === rival.id;
  const terms = proposal && !isAsked ? proposal.terms : termsOf(room);
  useAnswerNews(name);

  function propose(terms: Terms): void {
    const restart = {
      title: t('terms.restart'),
      text: t('terms.restartHelp'),
      action: t('terms.restartAction'),
    };
    askFirst(vacant && hasBegun ? restart : null, () => {
      openSheet('terms');
      // To go back to the present terms is to withdraw, which needs no answer.
      if (spell(terms) === spell(termsOf(room))) updateKeys(room.code, { proposed: undefined });
      act({ type: 'propose', terms });
    });
  }

  return (
    <>
      <RoomSheet name="terms" title={t('terms.title')}>
        {!isAsked && <TermsRows terms={terms} />}
        {proposal && <h3>{t(isAsked ? 'proposal.theirs' : 'proposal.own', { name })}</h3>}
        {isAsked && <Changes from={terms} to={proposal.terms} />}
        {!vacant && !proposal && <p>{t('terms.consent', { name })}</p>}
        {!vacant && hasBegun && <p class="soft">{t('terms.later')}</p>}
        {isAsked && <Answers proposal={proposal} />}
        {proposal && !isAsked && !rival.present && (
          <SendButton primary label={t('link.remind', { name })} />
        )}
        {proposal && !isAsked && (
          <Button onClick={() => propose(termsOf(room))}>{t('proposal.withdraw')}</Button>
        )}
      </RoomSheet>
      <TermsSheets terms={terms} onChange={propose} />
    </>
  );
}

function Changes({ from, to }: { from: Terms; to: Terms }): VNode {
  const parts = [
    [t('terms.rules'), describeRules(from.rules), describeRules(to.rules)],
    [words('clocks.title'), describeClock(from.clock), describeClock(to.clock)],
  ] as const;
  return (
    <>
      {parts
        .filter(([, before, after]) => before !== after)
        .map(([label, before, after]) => (
          <p key={label} class="panel terms-change">
            <span class="caption-line">{label}</span> <strong>{after}</strong>{' '}
            <span class="soft fine">{t('proposal.instead', { words: before })}</span>
          </p>
        ))}
    </>
  );
}

function Answers({ proposal }: { proposal: Proposal }): VNode {
  const { room, act } = useVisit();
  async function answer(terms: Terms): Promise<void> {
    if (await act({ type: 'propose', terms })) closeSheet();
  }
  return (
    <div class="row">
      <Button onClick={() => answer(termsOf(room))}>{t('proposal.decline')}</Button>
      <Button primary onClick={() => answer(proposal.terms)}>
        {t('proposal.agree')}
      </Button>
    </div>
  );
}

/** Tells the asker of the answer, also of one that came while they were away. */
function useAnswerNews(name: string): void {
  const { room, you, complain } = useVisit();
  const proposal = room.pair?.proposal;
  const own = proposal?.by === you.guest ? spell(proposal.terms) : undefined;
  useLayoutEffect(() => {
    const { proposed } = keysFor(room.code);
    if (proposed === own) return;
    updateKeys(room.code, { proposed: own });
    if (own) return;
    if (proposed === spell(termsOf(room))) complain(t('proposal.agreed', { name }));
    else if (!proposal) complain(t('proposal.declined', { name }));
  }, [own]);
}
