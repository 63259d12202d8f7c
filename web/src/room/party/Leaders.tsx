import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Picker } from '../../base/generated/party';
import { Button } from '../../ui/Button';
import { t as lobby } from '../../words/lobby';
import { t } from '../../words/party';
import { useVisit } from '../visit/visit';
import { Pictured } from './Pictured';
import { Standings } from './Standings';
import './standings.css';

const LEADERS = 5;
const LEADING_PICKERS = 3;

/** Those who are doing well. Zeros, losses and last places are there only for whoever asks. */
export function Leaders(): VNode | null {
  const { standings, pickers, scoring } = useVisit().room.party;
  const [showsAll, setShowsAll] = useState(false);
  const upperHalf = Math.ceil(standings.length / 2);
  const leaders = standings.filter(({ points, rank }) => points > 0 && rank <= upperHalf);
  if (standings.length === 0) return null;
  return (
    <>
      {showsAll ? (
        <div class="leading">
          <Standings isWhole />
        </div>
      ) : (
        <section class="panel">
          <h2 class="caption-line">{t(`standings.${scoring}`)}</h2>
          {leaders.length > 0 ? (
            <Ranking label={t(`standings.${scoring}`)} lines={leaders} most={LEADERS} />
          ) : (
            <p class="soft">{lobby('leaders.none')}</p>
          )}
          <div class="quiet-buttons">
            <Button onClick={() => setShowsAll(true)}>{lobby('leaders.all')}</Button>
          </div>
        </section>
      )}
      {pickers.length > 0 && (
        <section class="panel">
          <h2 class="caption-line">{t('pick.title')}</h2>
          <Ranking label={t('pick.title')} lines={pickers} most={LEADING_PICKERS} />
        </section>
      )}
    </>
  );
}

interface RankingProps {
  label: string;
  lines: Picker[];
  /** After this many, only the guest's own line shows. */
  most: number;
}

function Ranking({ label, lines, most }: RankingProps): VNode {
  const { you } = useVisit();
  const shown = lines.filter(({ guest }, at) => at < most || guest === you.guest);
  return (
    <table class="standings" aria-label={label}>
      <tbody>
        {shown.map(({ guest, rank, points }) => (
          <tr key={guest} aria-current={guest === you.guest}>
            <td>{rank}</td>
            <th scope="row">
              <Pictured guest={guest} />
            </th>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
