import type { VNode } from 'preact';
import { Diagram } from '../../game/board/Diagram';
import { opponent } from '../../game/board/geometry';
import { choicesIn } from '../../game/rules/house-rules';
import { PICTURED, pictureOf } from '../../game/rules/pictures';
import { t as party } from '../../words/party';
import { ruleWords } from '../../words/rules';
import { t } from '../../words/screen';
import type { LiveTable } from '../connection/state';
import { looksAt, namesAt } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { usePages } from './pages';

const TABLES = 3;
const TABLES_MS = 12_000;

/** A glimpse of the other games, which take turns in the order of their tables. */
export function OtherTables({ tables }: { tables: LiveTable[] }): VNode {
  const { room } = useVisit();
  const { page } = usePages(tables, TABLES, TABLES_MS);
  // The last page is filled up from the one before.
  const first = Math.max(0, Math.min(page * TABLES, tables.length - TABLES));
  return (
    <section class="glimpses">
      <h2 class="caption-line">{t('tables.others', { count: tables.length })}</h2>
      <ul>
        {tables.slice(first, first + TABLES).map((table) => {
          const { at, gold, paper, seats, view } = table;
          return (
            <li key={at.game}>
              <Diagram
                pieces={view.pieces}
                goal={view.goal}
                looks={looksAt(table)}
                label={party('call.pair', namesAt(room, table))}
              />
              {paper && <small class="on-paper">{party('paper.title')}</small>}
              <div class="faces">
                <GuestFace guest={seats[opponent(gold)]} plain />
                <GuestFace guest={seats[gold]} plain />
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** For whoever has just walked in. */
export function WinningShapes(): VNode {
  const { room } = useVisit();
  return (
    <section class="glimpses shapes">
      <h2 class="caption-line">{ruleWords('rules.wins')}</h2>
      <ul>
        {PICTURED[choicesIn(room.settings.rules).goals].wins.map((name) => (
          <li key={name}>
            <Diagram {...pictureOf(name, 'good')} />
            <small>{ruleWords(`rules.${name}`)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
