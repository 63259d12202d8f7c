import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { t } from '../../words/party';
import { fetchFile } from '../connection/requests';
import { describeFailure } from '../visit/failures';
import { useVisit } from '../visit/visit';
import { RoomSheet } from '../widgets/RoomSheet';

const FILES = ['results.csv', 'games.csv', 'games.txt'] as const;

/** A button for each file of the present party. */
export function DownloadButtons(): VNode {
  return (
    <>
      {FILES.map((file) => (
        <DownloadButton key={file} label={t(`download.${file}`)} path={file} />
      ))}
    </>
  );
}

/** The sheet `download`, which has the standings of earlier parties too. */
export function DownloadSheet(): VNode {
  const { earlier } = useVisit().room.party;
  return (
    <RoomSheet name="download" title={t('download.title')}>
      <DownloadButtons />
      {[...earlier].reverse().map((number) => (
        <DownloadButton
          key={number}
          label={t('download.earlier', { number })}
          path={`results.csv?party=${number}`}
          name={`results-party-${number}.csv`}
        />
      ))}
    </RoomSheet>
  );
}

interface Props {
  label: string;
  path: string;
  name?: string;
}

/** A plain link would leave a failure to the browser, which may say nothing of it. */
function DownloadButton({ label, path, name = path }: Props): VNode {
  const { room, complain } = useVisit();

  async function save(): Promise<void> {
    complain(null);
    const { answer, error } = await fetchFile(room.code, path);
    if (error) complain(t('download.failed', { reason: describeFailure(error) }));
    else download(`tostadas-${room.code}-${name}`, answer);
  }

  return <Button onClick={save}>{label}</Button>;
}
