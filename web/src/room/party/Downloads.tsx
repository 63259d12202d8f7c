import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { t } from '../../words/party';
import type { Failure } from '../connection/connection';
import { fetchFile, type Reply } from '../connection/requests';
import { describeFailure } from '../visit/failures';
import { useVisit } from '../visit/visit';
import { RoomSheet } from '../widgets/RoomSheet';

const FILES = ['results.csv', 'games.csv', 'games.txt'] as const;
type FileName = (typeof FILES)[number];

/** Gives a file of the present party, or the standings of an earlier one. */
export type FileSource = (
  file: FileName,
  party?: number,
) => Promise<Reply<Blob> | { answer?: undefined; error: Failure }>;

/** Without these, the files come from the room's server and are named for its code. */
interface Origin {
  source?: FileSource;
  label?: string;
}

/** A button for each file of the present party. */
function DownloadButtons(origin: Origin): VNode {
  return (
    <>
      {FILES.map((file) => (
        <DownloadButton key={file} file={file} {...origin} />
      ))}
    </>
  );
}

/** The sheet `download`, which has the standings of earlier parties too. */
export function DownloadSheet(origin: Origin): VNode {
  const { earlier } = useVisit().room.party;
  return (
    <RoomSheet name="download" title={t('download.title')}>
      <DownloadButtons {...origin} />
      {[...earlier].reverse().map((party) => (
        <DownloadButton key={party} file="results.csv" party={party} {...origin} />
      ))}
    </RoomSheet>
  );
}

/** A plain link would leave a failure to the browser, which may say nothing of it. */
function DownloadButton({
  file,
  party,
  source,
  label,
}: Origin & { file: FileName; party?: number }): VNode {
  const { room, complain } = useVisit();

  async function save(): Promise<void> {
    complain(null);
    const fetching =
      source?.(file, party) ?? fetchFile(room.code, party ? `${file}?party=${party}` : file);
    const { answer, error } = await fetching;
    const name = party ? `results-party-${party}.csv` : file;
    if (error) complain(t('download.failed', { reason: describeFailure(error) }));
    else download(`tostadas-${label ?? room.code}-${name}`, answer);
  }

  return (
    <Button onClick={save}>
      {party ? t('download.earlier', { number: party }) : t(`download.${file}`)}
    </Button>
  );
}
