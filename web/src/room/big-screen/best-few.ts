import type { Standing } from '../../base/generated/party';

/** The best few. Nobody is among them with no points, or in last place. */
export function bestFew(standings: Standing[], most: number): Standing[] {
  const last = Math.max(...standings.map(({ rank }) => rank));
  const named = standings.filter(({ points, rank }) => points > 0 && (rank < last || rank === 1));
  return named.slice(0, most);
}
