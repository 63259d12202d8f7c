import type { VNode } from 'preact';
import { useReply } from '../../base/engine/useReply';
import type { Awards } from '../../base/generated/engine';
import { go, openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { EarlierGamesSheet } from '../../game/record/EarlierGames';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { useTopOfPage } from '../../ui/useTopOfPage';
import { t as core } from '../../words/core';
import { t as finale } from '../../words/finale';
import { t as party } from '../../words/party';
import { t } from '../../words/phone';
import { AwardList } from '../finale/AwardList';
import { GameOfTheNight } from '../finale/AwardsSheet';
import { CardView } from '../finale/CardView';
import { cardOf } from '../finale/describe';
import { Celebration } from '../finale/Podium';
import { FormatDetails } from '../party/formats';
import { Standings } from '../party/Standings';
import { useVisit } from '../visit/visit';
import { draft, kept } from './keeper/kept';
import { latest } from './keeper/turns';
import { PartyDownloads } from './PartyDownloads';
import { PartyHeader } from './PartyHeader';
import { PARTY_LINK } from './places';
import './hub.css';

function playAgain(): void {
  draft.update({ names: kept.get().names });
  go(PARTY_LINK);
}

/** The end of the party: the podium, a card for each guest, and the way to the next. */
export function Finale(): VNode {
  const { standings } = useVisit().room.party;
  const summary = useSignal(latest)?.summary;
  const games = useSignal(kept).history;
  const awards = useReply('awards', summary?.guests.length ? { summary, games } : null)?.answer;
  useTopOfPage();
  return (
    <main class="one-phone hub">
      <PartyHeader title={party('over.title')} />
      <Celebration />
      <div class="stack hub-rest">
        {awards && <Cards awards={awards} />}
        <div class="row">
          {standings.length > 0 && (
            <Button onClick={() => openSheet('standings')}>{party('standings.title')}</Button>
          )}
          <Button onClick={() => openSheet('earlier')}>{core('earlier.title')}</Button>
        </div>
        <Button onClick={() => openSheet('download')}>{party('download.title')}</Button>
      </div>
      <footer>
        <Button primary onClick={playAgain}>
          {t('over.again')}
        </Button>
      </footer>
      <Sheet name="standings" title={party('over.title')}>
        <Standings />
        <FormatDetails />
      </Sheet>
      <PartyDownloads />
      <EarlierGamesSheet />
    </main>
  );
}

function Cards({ awards }: { awards: Awards }): VNode {
  const { room } = useVisit();
  return (
    <div class="stack">
      <p class="soft aside-note">{finale('awards.tap')}</p>
      <AwardList awards={awards.awards} onPick={({ guest }) => openSheet(`card-${guest}`)} />
      {awards.game_of_the_night && <GameOfTheNight moment={awards.game_of_the_night} />}
      {awards.awards.map((award) => (
        <Sheet key={award.guest} name={`card-${award.guest}`} title={finale(award.kind)}>
          <CardView card={cardOf(room, awards, award)} />
        </Sheet>
      ))}
    </div>
  );
}
