import type { VNode } from 'preact';
import { closeSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { NAME_LIMIT } from '../../game/record/played';
import type { Ending } from '../../game/table/describe';
import { Button } from '../../ui/Button';
import { Piece } from '../../ui/Piece';
import { askFirst } from '../../ui/question';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { sheetWords } from '../../words/sheets';
import { NO_SCORE, nextGame, scoreLine, scoreWith, series } from './series';
import './names.css';

export function NamesSheet({ ending }: { ending: Ending | null }): VNode {
  const current = useSignal(series);
  const score = scoreWith(current, ending);

  function resetScore(): void {
    const lost = scoreLine(current, ending);
    const action = sheetWords('names.reset');
    const question = {
      title: sheetWords('reset.title'),
      text: sheetWords('reset.text', { score: lost }),
      action,
    };
    // A finished game would go on counting while it is on the board.
    askFirst(question, () => (ending ? nextGame : series.update)({ score: NO_SCORE }));
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    closeSheet();
  }

  return (
    <Sheet name="names" title={t('menu.names')}>
      <form class="stack" onSubmit={onSubmit}>
        {(['gold', 'blue'] as const).map((look) => (
          <div key={look} class="name-row">
            <Piece look={look} />
            <input
              class="field"
              dir="auto"
              aria-label={sheetWords('names.label', { piece: t(`piece.${look}`) })}
              placeholder={t(`piece.${look}`)}
              maxLength={NAME_LIMIT}
              autocomplete="off"
              autocapitalize="words"
              autoCorrect="off"
              value={current.names[look]}
              onInput={({ currentTarget }) =>
                series.update({ names: { ...series.get().names, [look]: currentTarget.value } })
              }
            />
            <span>{t('seat.wins', { count: score[look] })}</span>
          </div>
        ))}
        {score.draws > 0 && <p class="name-draws">{t('names.draws', { count: score.draws })}</p>}
        <div class="row">
          <Button disabled={score.gold + score.blue + score.draws === 0} onClick={resetScore}>
            {sheetWords('names.reset')}
          </Button>
          <button type="submit" class="button primary">
            {sheetWords('names.done')}
          </button>
        </div>
      </form>
    </Sheet>
  );
}
