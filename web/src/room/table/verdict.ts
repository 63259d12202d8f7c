import type { RoomView } from '../../base/generated/party';
import type { Side } from '../../base/generated/rules';
import { describeEnding, type Verdict } from '../../game/table/describe';
import { t as party } from '../../words/party';
import type { LiveTable } from '../connection/state';
import { looksAt, namesAt, shortNameOf } from '../visit/guests';

/** The words on how a table's game ended, if it has. `you` is a side that is spoken to. */
export function verdictAt(room: RoomView, table: LiveTable, you?: Side): Verdict | null {
  const { ending, forfeit, pace, view } = table;
  if (!ending) return null;
  const verdict = describeEnding(ending, view, namesAt(room, table), looksAt(table), you);
  if (forfeit && forfeit.reason !== 'left') {
    const name = shortNameOf(room, forfeit.guest);
    return { ...verdict, detail: party(`forfeit.${forfeit.reason}`, { name }) };
  }
  const isTimeUp = ending.termination === 'limit' && pace;
  return isTimeUp ? { ...verdict, detail: party('limit.reached') } : verdict;
}
