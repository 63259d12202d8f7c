import type { VNode } from 'preact';
import type { BotLevel } from '../../base/generated/party';
import { closeSheet } from '../../base/router';
import { LEVELS } from '../../game/bots/levels';
import { usePending } from '../../ui/usePending';
import { b } from '../../words/bots';
import { t } from '../../words/party';
import { s } from '../../words/sparring';
import { useVisit } from '../visit/visit';
import { RoomSheet } from '../widgets/RoomSheet';

/** The sheet `bot`, which adds one as a guest. */
export function BotSheet(): VNode {
  const { act } = useVisit();
  const [, run] = usePending();

  async function add(bot: BotLevel): Promise<void> {
    if (await act({ type: 'add_guest', name: b(bot), bot })) closeSheet();
  }

  return (
    <RoomSheet name="bot" title={t('host.addBot')}>
      <div class="stack">
        {LEVELS.map((bot) => (
          <button key={bot} type="button" class="choice" onClick={() => run(() => add(bot))}>
            <span class="choice-words">
              {b(bot)} <small>{s(`${bot}.help`)}</small>
            </span>
          </button>
        ))}
      </div>
    </RoomSheet>
  );
}
