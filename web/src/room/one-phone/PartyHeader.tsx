import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Undoable } from '../../base/generated/one-device';
import type { RoomView } from '../../base/generated/party';
import { useSignal } from '../../base/signal';
import { storageTrouble } from '../../base/storage/stored';
import { keepGame } from '../../game/record/earlier';
import { Button } from '../../ui/Button';
import { Header } from '../../ui/Header';
import { askFirst } from '../../ui/question';
import { sentences } from '../../words/joining';
import { t } from '../../words/phone';
import { playedAt } from '../table/useKeptGames';
import { nameOf, namesAt } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { kept, type Step } from './keeper/kept';
import { takeTurn } from './keeper/turns';

function describeResult(room: RoomView, result: Undoable): string {
  if (result.kind === 'end') return t('result.end');
  const [first = '', second = ''] = result.guests.map((guest) => nameOf(room, guest));
  const through = result.kind !== 'win' && result.through;
  return sentences(
    t(`result.${result.kind}`, { first, second }),
    through ? t(`result.${result.kind}Through`, { name: nameOf(room, through) }) : null,
  );
}

/** The top of the party's screens: Undo, the result that it would take back, and any warning. */
export function PartyHeader({ title }: { title: string }): VNode {
  const { room, tables } = useVisit();
  const party = useSignal(kept);
  const step = party.steps[party.steps.length - 1];
  const [undone, setUndone] = useState<{ result: Undoable; state?: string }>();

  // The warning below says more than the page's own, which would cover it.
  const isWarnedTwice = useSignal(storageTrouble) === 'unsaved' && !kept.isSaved();
  useLayoutEffect(() => {
    if (isWarnedTwice) storageTrouble.set(null);
  }, [isWarnedTwice]);

  async function undo(wanted: Step, force: boolean): Promise<void> {
    const { checkpoint, undoes } = wanted;
    // Another tab may have added a result, or taken this one back.
    const refusal = await takeTurn(({ steps }) =>
      steps[steps.length - 1]?.checkpoint === checkpoint ? { undo: { checkpoint, force } } : null,
    );
    const table = tables.find(({ at, ending }) => at.ply > 0 && !ending);
    if (!refusal) {
      if (force && table) keepGame(playedAt(room, table));
      setUndone({ result: undoes, state: kept.get().saved?.state });
    } else if (refusal.code === 'playing' && table) {
      const text = t('undo.callsOff', {
        ...namesAt(room, table),
        result: describeResult(room, undoes),
      });
      askFirst({ title: t('undo.question'), text, action: t('undo.button') }, () =>
        undo(wanted, true),
      );
    }
  }

  function news(): ComponentChildren {
    if (undone && undone.state === party.saved?.state) {
      return t('undo.done', { result: describeResult(room, undone.result) });
    }
    if (!step || step.undoes.kind === 'end') return '';
    const { kind, guests } = step.undoes;
    return (
      <>
        <GuestFace guest={guests[0]} mood={kind === 'win' ? 'joy' : 'smile'} plain />
        {describeResult(room, step.undoes)}
        <GuestFace guest={guests[1]} mood={kind === 'win' ? 'sad' : 'smile'} plain />
      </>
    );
  }

  return (
    <div class="party-header">
      <Header title={title}>
        <Button disabled={!step} onClick={() => step && undo(step, false)}>
          {t('undo.button')}
        </Button>
      </Header>
      <p class="soft latest" role="status">
        {news()}
      </p>
      {!kept.isSaved() && <p class="complaint fine">{t('unsaved')}</p>}
    </div>
  );
}
