import type { ComponentChildren, VNode } from 'preact';
import { ask } from '../../base/engine/ask';
import type { GameSpec } from '../../base/generated/engine';
import type { Rules, View } from '../../base/generated/rules';
import { openSheet } from '../../base/router';
import { gameQuery } from '../../game/record/played';
import { HouseRulesSheet } from '../../game/rules/HouseRulesSheet';
import { Button } from '../../ui/Button';
import { LinkToShare } from '../../ui/LinkToShare';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/analysis';
import { t as core } from '../../words/core';
import { PasteSheet } from './PasteSheet';
import { type Study, show, shownPart, studyLink } from './study';

interface Props {
  study: Study;
  view: View;
  /** The list of every move's result. */
  children: ComponentChildren;
}

/** As much of a game as can be played under other rules. */
async function under(rules: Rules, game: GameSpec): Promise<GameSpec> {
  const error = (await ask('game', { ...game, rules }))?.error;
  if (error && error.ply === undefined) return { rules, moves: [] };
  return { ...game, rules, moves: game.moves.slice(0, error?.ply) };
}

export function AnalysisSheets({ study, view, children }: Props): VNode {
  const { game, at } = study;
  const { rules } = view;
  async function switchRules(rules: Rules): Promise<void> {
    const kept = await under(rules, game);
    show(kept, Math.min(at, kept.moves.length));
  }

  return (
    <>
      <Sheet name="more" title={core('game.more')}>
        <div class="menu">
          <Button onClick={() => openSheet('paste')}>{t('paste')}</Button>
          <Button onClick={() => openSheet('house')}>{core('house.title')}</Button>
          <Button disabled={view.legal.length === 0} onClick={() => openSheet('values')}>
            {t('allMoves')}
          </Button>
          <Button onClick={() => openSheet('share')}>{core('game.share')}</Button>
          {game.moves.length > 0 && (
            <a class="button" href={`#/review?${gameQuery(game)}`}>
              {core('game.review')}
            </a>
          )}
          {view.legal.length > 0 && (
            <a
              class="button"
              href={`#/bot?level=wasabi&side=${view.chooser}&${gameQuery(shownPart(study))}`}
            >
              {t('playOn')}
            </a>
          )}
          <Button onClick={() => show({ rules, moves: [] })}>{t('newBoard')}</Button>
        </div>
      </Sheet>
      <Sheet name="values" title={t('allMoves')}>
        {children}
      </Sheet>
      <Sheet name="share" title={core('game.share')}>
        <LinkToShare label={t('shareLabel')} href={studyLink(study)} />
      </Sheet>
      <PasteSheet rules={rules} />
      <HouseRulesSheet rules={rules} onChange={switchRules} />
    </>
  );
}
