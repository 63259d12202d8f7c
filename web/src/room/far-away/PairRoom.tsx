import type { VNode } from 'preact';
import { usePlace } from '../../base/router';
import { Waiting } from '../../ui/Waiting';
import { useFollowing } from '../connection/useFollowing';
import { linkedTable } from '../visit/places';
import { rivalOf, TABLE } from '../visit/rival';
import { useVisit } from '../visit/visit';
import { Door } from './Door';
import { Deserted } from './leaving';
import { useListing } from './listing';
import { OnlookersTable } from './OnlookersTable';
import { PairTable } from './PairTable';

/** The room of two friends: its table for them, and its door for anybody else. */
export function PairRoom(): VNode {
  const visit = useVisit();
  const { connection, me, outlines, tables } = visit;
  const [table, rival] = [tables[0], rivalOf(visit)];
  const isWatching = linkedTable(usePlace().path) === TABLE;
  useFollowing(connection, [TABLE]);
  useListing(visit);

  if (!table && outlines.length > 0) return <Waiting />;
  if (!me || !rival) return isWatching && table ? <OnlookersTable table={table} /> : <Door />;
  return table ? <PairTable table={table} me={me} rival={rival} /> : <Deserted rival={rival} />;
}
