import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Standing } from '../../base/generated/party';
import { Button } from '../../ui/Button';
import { listed } from '../../words/joining';
import { t } from '../../words/party';
import { useVisit } from '../visit/visit';
import { Pictured } from './Pictured';
import { describeTies, hasBegun } from './ranking';
import './standings.css';
import './unplayed.css';

/** Past this many, only the guest's own line shows until they ask for all. */
const LEADERS = 8;

/** The rounds that a guest had without a game, which their record leaves out. */
function describeUnplayed({ walkovers, byes }: Standing): string {
  const parts = [
    walkovers > 0 && t('standings.walkovers', { count: walkovers }),
    byes > 0 && t('standings.byes', { count: byes }),
  ];
  return listed(parts.filter((part) => part !== false));
}

interface Props {
  /** Shows every line at once. */
  isWhole?: boolean;
}

export function Standings({ isWhole = false }: Props): VNode | null {
  const { room, you } = useVisit();
  const { standings, scoring } = room.party;
  const [showsAll, setShowsAll] = useState(isWhole);
  // The button would take as much room as the two lines that it hid.
  const isShort = standings.length <= LEADERS + 2;
  const shown = standings.filter(
    ({ guest }, at) => showsAll || isShort || at < LEADERS || guest === you.guest,
  );
  const isRanked = hasBegun(room.party);
  const hasGames = scoring !== 'votes';
  const ties = describeTies(room.party);
  if (standings.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t('standings.title')}</h2>
      <table class="standings" aria-label={t('standings.title')}>
        <thead>
          <tr>
            <th scope="col">{t('standings.rank')}</th>
            <th scope="col">{t('standings.guest')}</th>
            {hasGames && (
              <th scope="col" class="record">
                {t('standings.record')}
              </th>
            )}
            <th scope="col">{t(`standings.${scoring}`)}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((line) => (
            <tr key={line.guest} aria-current={line.guest === you.guest}>
              <td>{isRanked ? line.rank : '–'}</td>
              <th scope="row">
                <Pictured guest={line.guest} />
              </th>
              {hasGames && (
                <td class="soft">
                  {`${line.wins}–${line.draws}–${line.losses}`}
                  {line.walkovers + line.byes > 0 && (
                    <p class="unplayed">{` ${describeUnplayed(line)}`}</p>
                  )}
                </td>
              )}
              <td>{line.points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < standings.length && (
        <Button onClick={() => setShowsAll(true)}>
          {t('standings.all', { count: standings.length })}
        </Button>
      )}
      {ties && <p class="soft fine">{ties}</p>}
    </section>
  );
}
