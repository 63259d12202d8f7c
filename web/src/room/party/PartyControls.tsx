import type { VNode } from 'preact';
import type { Command } from '../../base/generated/party';
import { closeSheet, openSheet } from '../../base/router';
import { LEVELS } from '../../play/bots/levels';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { usePending } from '../../ui/usePending';
import { b } from '../../words/bots';
import { t } from '../../words/party';
import { beforeEnding } from '../visit/questions';
import { useVisit } from '../visit/visit';
import { RoomSheet } from '../widgets/RoomSheet';
import { FormatSheet } from './FormatSheet';
import { PhonelessSheet } from './PhonelessSheet';

/** The host's buttons that run the party, and their sheets. */
export function PartyControls(): VNode {
  const visit = useVisit();
  const { room, you, outlines, act } = visit;
  const [, run] = usePending();
  const { phase, number, paced } = room.party;
  const isOn = phase !== 'over' && (outlines.length > 0 || paced);
  const mayEnd = !you.withheld.tournament;

  async function send(command: Command): Promise<void> {
    if (await act(command)) closeSheet();
  }

  const end = (): unknown =>
    askFirst(beforeEnding(visit), () => act({ type: 'end', party: number }));

  return (
    <>
      {mayEnd && <Button onClick={() => openSheet('format')}>{t('format.title')}</Button>}
      <Button onClick={() => openSheet('bot')}>{t('host.addBot')}</Button>
      <Button onClick={() => openSheet('add')}>{t('host.addGuest')}</Button>
      {isOn && phase === 'playing' && (
        <Button onClick={() => act({ type: 'set_paused', paused: true })}>{t('host.pause')}</Button>
      )}
      {isOn && mayEnd && <Button onClick={end}>{t('host.end')}</Button>}
      <FormatSheet />
      <RoomSheet name="bot" title={t('host.addBot')}>
        <div class="stack">
          {LEVELS.map((bot) => (
            <button
              key={bot}
              type="button"
              class="choice"
              onClick={() => run(() => send({ type: 'add_guest', name: b(bot), bot }))}
            >
              <span class="choice-words">
                {b(bot)} <small>{b(`${bot}.help`)}</small>
              </span>
            </button>
          ))}
        </div>
      </RoomSheet>
      <PhonelessSheet />
    </>
  );
}
