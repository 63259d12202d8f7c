import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { t as party } from '../../words/party';
import { useVisit } from '../visit/visit';
import { FormatCard } from './FormatCard';
import { GuestList } from './GuestList';
import { Happenings } from './Happenings';
import { Invitation } from './Invitation';
import { MainButton } from './MainButton';
import './hosting.css';

/** One screen: the way in, the guests or their games, the format, and one main button. */
export function HostPage(): VNode {
  const { phase, number, gathering } = useVisit().room.party;
  const isOver = phase === 'over';
  return (
    <>
      <Invitation />
      {/* Each party, and its end, is read from the top. */}
      <div key={`${number} ${isOver} ${!gathering}`} class="lobby-body">
        {gathering ? <GuestList /> : <Happenings />}
      </div>
      <footer class="stack">
        {isOver ? (
          <Button onClick={() => openSheet('download')}>{party('download.title')}</Button>
        ) : (
          <FormatCard />
        )}
        <MainButton />
      </footer>
    </>
  );
}
