import type { VNode } from 'preact';
import type { Wish } from '../../base/generated/one-device';
import { DownloadSheet, type FileSource } from '../party/Downloads';
import { kept } from './keeper/kept';
import { consult } from './keeper/turns';

const fromThisPhone: FileSource = async (file, party) => {
  const { history } = kept.get();
  const wishes: Record<typeof file, Wish> = {
    'results.csv': { results: { party: party ?? null } },
    'games.csv': { games_csv: history },
    'games.txt': { games_txt: history },
  };
  const reply = await consult(wishes[file]);
  if (!reply || !('file' in reply)) return { error: { code: 'stale' } };
  return {
    answer: new Blob([reply.file], { type: file.endsWith('.csv') ? 'text/csv' : 'text/plain' }),
  };
};

/** The same files as a room's. */
export function PartyDownloads(): VNode {
  return <DownloadSheet source={fromThisPhone} label="party" />;
}
