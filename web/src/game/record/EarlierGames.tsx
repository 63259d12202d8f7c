import type { VNode } from 'preact';
import { useSignal } from '../../base/signal';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { sheetWords } from '../../words/sheets';
import { describeOutcome } from '../table/describe';
import { earlier } from './earlier';
import { fromQuery, replayLink } from './links';

export function EarlierGamesSheet(): VNode {
  return (
    <Sheet name="earlier" title={t('earlier.title')}>
      <EarlierGames />
    </Sheet>
  );
}

function EarlierGames(): VNode {
  const { games } = useSignal(earlier);
  if (games.length === 0) return <p class="soft">{sheetWords('earlier.none')}</p>;
  return (
    <div class="stack">
      {games.map(({ query, time }, at) => {
        const played = fromQuery(new URLSearchParams(query));
        if (!played) return null;
        const { names, ending } = played;
        const day = new Date(time).toLocaleDateString(document.documentElement.lang, {
          dateStyle: 'medium',
        });
        return (
          <a key={at} class="choice" href={replayLink(played)}>
            <span class="choice-words">
              {describeOutcome(ending, names)}{' '}
              <small>{sheetWords('earlier.players', { ...names, day })}</small>
            </span>
          </a>
        );
      })}
    </div>
  );
}
