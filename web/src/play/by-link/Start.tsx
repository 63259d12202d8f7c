import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../base/engine/ask';
import { currentPlace, go, openSheet } from '../../base/router';
import { visits } from '../../base/storage/visits';
import { HouseRulesSheet } from '../../game/rules/HouseRulesSheet';
import { titleNaming, USUAL_RULES } from '../../game/rules/house-rules';
import { Button } from '../../ui/Button';
import { Header } from '../../ui/Header';
import { Icon } from '../../ui/Icon';
import { usePending } from '../../ui/usePending';
import { t } from '../../words/core';
import { w } from '../../words/link';
import { fittedName, isBlank, turnLink } from './links';
import { keptNames, NameFields } from './NameFields';
import { PasteSheet } from './PasteSheet';
import { newId, UNTOUCHED } from './turn';

const STEPS = ['move', 'send', 'answer'] as const;

/** Sets up a series. Nothing here has to be filled in. */
export function Start(): VNode {
  const [id] = useState(() => newId());
  const [names, setNames] = useState({ gold: fittedName(visits.get().name), blue: '' });
  const [rules, setRules] = useState(USUAL_RULES);
  const [isPending, run] = usePending();

  async function begin(): Promise<void> {
    const game = { rules, moves: [] };
    const view = (await ask('game', game))?.answer?.view;
    const { path, query } = currentPlace();
    if (!view || path[0] !== 'turn' || !isBlank(query)) return;
    const link = turnLink({
      id,
      game,
      names: keptNames(names, 'gold'),
      // Whoever invites is gold and chooses first, which under some rules is for the other's piece.
      starter: view.chooser === 'x' ? 'gold' : 'blue',
      you: 'gold',
      score: { gold: 0, blue: 0, draws: 0 },
      ending: null,
      offer: null,
      stage: 'unsent',
      ...UNTOUCHED,
    });
    go(link);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    run(begin);
  }

  return (
    <main class="link-page">
      <Header title={w('start.title')} />
      <ol class="link-steps">
        {STEPS.map((step) => (
          <li key={step}>{w(`start.${step}`)}</li>
        ))}
      </ol>
      <form class="link-start" onSubmit={onSubmit}>
        <div class="panel">
          <NameFields id={id} you="gold" names={names} onChange={setNames} />
        </div>
        <button type="button" class="choice" onClick={() => openSheet('house')}>
          <span class="choice-words">
            {rules === USUAL_RULES ? w('start.usual') : titleNaming(t('app.name'), rules)}
          </span>
          <Icon name="next" />
        </button>
        <button type="submit" class="button primary" aria-busy={isPending || undefined}>
          {w('start.begin')}
        </button>
      </form>
      <div class="quiet-buttons">
        <Button onClick={() => openSheet('paste')}>{w('start.paste')}</Button>
      </div>
      <HouseRulesSheet rules={rules} onChange={setRules} />
      <PasteSheet />
    </main>
  );
}
