import type { ComponentChildren, VNode } from 'preact';
import { ask } from '../../base/engine/ask';
import type { Rules, View } from '../../base/generated/rules';
import { openSheet } from '../../base/router';
import { analysisLink, botLink, reviewLink } from '../../game/record/links';
import { judged, unplayed } from '../../game/record/played';
import { ShareSheet } from '../../game/record/ShareSheet';
import { HouseRulesSheet } from '../../game/rules/HouseRulesSheet';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/analysis';
import { t as core } from '../../words/core';
import { PasteSheet } from './PasteSheet';
import { type Study, show, shownPart } from './study';

interface Props {
  study: Study;
  view: View;
  /** The list of every move's result. */
  children: ComponentChildren;
}

/** Shows as much of the game as can be played under other rules, and asks before any of it goes. */
async function switchRules({ played, at }: Study, rules: Rules): Promise<void> {
  const [asking, game] = [location.hash, { ...played.game, rules }];
  const reply = await ask('game', game);
  if (!reply || location.hash !== asking) return;
  if (!reply.error) return show(judged({ ...played, game }, reply.answer.view), at);

  const { ply } = reply.error;
  const kept =
    ply === undefined ? { rules, moves: [] } : { ...game, moves: game.moves.slice(0, ply) };
  const text =
    ply === undefined ? t('cut.position') : t('cut.moves', { move: game.moves[ply] ?? '' });
  askFirst({ title: t('cut.title'), text, action: t('cut.action') }, () =>
    show({ ...played, game: kept, ending: null }, at),
  );
}

export function AnalysisSheets({ study, view, children }: Props): VNode {
  const { played, at } = study;
  const { rules } = view;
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
          {played.game.moves.length > 0 && (
            <a class="button" href={reviewLink(played)}>
              {core('game.review')}
            </a>
          )}
          {view.legal.length > 0 && (
            <a
              class="button"
              href={botLink(shownPart(study), { level: 'wasabi', side: view.chooser })}
            >
              {t('playOn')}
            </a>
          )}
          <Button onClick={() => show(unplayed({ rules, moves: [] }))}>{t('newBoard')}</Button>
        </div>
      </Sheet>
      <Sheet name="values" title={t('allMoves')}>
        {children}
      </Sheet>
      <ShareSheet
        played={played}
        at={at}
        link={{ label: t('shareLabel'), href: analysisLink(played, at) }}
      />
      <PasteSheet rules={rules} />
      <HouseRulesSheet rules={rules} onChange={(rules) => switchRules(study, rules)} />
    </>
  );
}
