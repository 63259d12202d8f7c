import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { usePlace } from '../../base/router';
import { useSignal } from '../../base/signal';
import { storageTrouble } from '../../base/storage/stored';
import { Arrival } from './Arrival';
import { DamagedLink } from './DamagedLink';
import { WhoseGame } from './Doubts';
import { isBlank, readTurn, turnLink } from './links';
import { canRemember, recall, show } from './memory';
import { Start } from './Start';
import { remembered } from './summary';
import { TurnTable } from './TurnTable';
import { gamesBefore, outgoing, type Turn } from './turn';
import './by-link.css';

/** A reload loses nothing here, so word that the browser isn't saving waits for another screen. */
function useNoStorageNeeded(): void {
  useLayoutEffect(() => {
    let isHeld = false;
    function hold(): void {
      if (storageTrouble.get() !== 'unsaved') return;
      isHeld = true;
      storageTrouble.set(null);
    }
    const stop = storageTrouble.subscribe(hold);
    hold();
    return () => {
      stop();
      if (isHeld) storageTrouble.set('unsaved');
    };
  }, []);
}

/** A game by link: its start, a link that has come, or the player's own address. */
export function TurnScreen(): VNode {
  const { query } = usePlace();
  useSignal(remembered);
  useNoStorageNeeded();
  if (isBlank(query)) return <Start />;
  const link = readTurn(query);
  if (!link) return <DamagedLink known={recall(query.get('id') ?? '')} />;
  if (link.stage === 'linked' || !link.you) return <Arrival key={turnLink(link)} link={link} />;

  // Some people send what is in their address bar, and not the link that they are given.
  const own = { ...link, you: link.you };
  const known = recall(own.id);
  if (known && known.you !== own.you) return <Arrival key={turnLink(own)} link={outgoing(own)} />;
  const isActedOn = own.stage !== 'received' && own.time > 0;
  if (!known && isActedOn && canRemember()) return <WhoseGame turn={own} />;
  return <Latest own={own} known={known} />;
}

/** Each link opens a tab, and those left open keep up with the last. */
function Latest({ own, known }: { own: Turn; known: Turn | null }): VNode {
  const turn = known && known.time > own.time ? known : own;
  useLayoutEffect(() => {
    if (turn !== own) show(turn);
  });
  return <TurnTable key={`${turn.id} ${gamesBefore(turn)}`} turn={turn} />;
}
