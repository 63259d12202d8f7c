import type { VNode } from 'preact';
import { go, openSheet } from '../../base/router';
import { EarlierGamesSheet } from '../../game/record/EarlierGames';
import { Button } from '../../ui/Button';
import { useTopOfPage } from '../../ui/useTopOfPage';
import { t as core } from '../../words/core';
import { joined } from '../../words/joining';
import { t as party } from '../../words/party';
import { t } from '../../words/phone';
import { FormatDetails } from '../party/formats';
import { Podium } from '../party/Results';
import { podiumOf } from '../party/ranking';
import { Standings } from '../party/Standings';
import { nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { draft, kept } from './keeper/kept';
import { PartyDownloads } from './PartyDownloads';
import { PartyHeader } from './PartyHeader';
import { PARTY_LINK } from './places';
import './hub.css';

const NAMED_WINNERS = 3;

function playAgain(): void {
  draft.update({ names: kept.get().names });
  go(PARTY_LINK);
}

/** The end of the party: the podium, its files, and the way to the next. */
export function Finale(): VNode {
  const { room } = useVisit();
  const winners = podiumOf(room.party)[0]?.guests.map(({ guest }) => nameOf(room, guest)) ?? [];
  useTopOfPage();

  function headline(): string {
    if (winners.length === 0) return t('over.nothing');
    if (winners.length > NAMED_WINNERS) return t('over.manyTied');
    const names = joined(winners, 'conjunction');
    return winners.length === 1 ? t('over.winner', { name: names }) : t('over.tied', { names });
  }

  return (
    <main class="one-phone hub">
      <PartyHeader title={party('over.title')} />
      <div class="stack">
        <section class="celebration">
          <h2>{headline()}</h2>
          <Podium
            picture={(guest, rank) => (
              <GuestFace guest={guest} mood={rank === 1 ? 'joy' : 'smile'} />
            )}
          />
        </section>
        <div class="row">
          <Button onClick={() => openSheet('download')}>{party('download.title')}</Button>
          <Button onClick={() => openSheet('earlier')}>{core('earlier.title')}</Button>
        </div>
      </div>
      <div class="stack hub-rest">
        {winners.length > 0 && (
          <div class="panel">
            <Standings />
          </div>
        )}
        <FormatDetails />
      </div>
      <footer>
        <Button primary onClick={playAgain}>
          {t('over.again')}
        </Button>
      </footer>
      <PartyDownloads />
      <EarlierGamesSheet />
    </main>
  );
}
