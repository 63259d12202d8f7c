import type { VNode } from 'preact';
import { Choice } from '../../ui/Choice';
import { t } from '../../words/room';
import { useVisit } from '../visit/visit';
import { CLOCKS, describeClock } from '../widgets/clocks';
import { RoomSheet } from '../widgets/RoomSheet';

const LIMITS = [180, 300, 600, null];

/** `hasLimit` is whether to offer a time after which games are drawn. */
export function ClockSheet({ hasLimit }: { hasLimit: boolean }): VNode {
  const { room, act } = useVisit();
  return (
    <RoomSheet name="clocks" title={t('clocks.title')}>
      <fieldset class="stack">
        <legend>{t('clocks.help')}</legend>
        {CLOCKS.map((clock) => (
          <Choice
            key={clock?.seconds ?? 0}
            group="clock"
            label={describeClock(clock)}
            help={clock ? t('clocks.free', { count: clock.free_seconds }) : undefined}
            checked={clock?.seconds === room.settings.clock?.seconds}
            onChange={() => act({ type: 'set_clock', clock })}
          />
        ))}
      </fieldset>
      {hasLimit && (
        <fieldset class="stack">
          <legend>{t('clocks.limit')}</legend>
          {LIMITS.map((seconds) => (
            <Choice
              key={seconds ?? 0}
              group="limit"
              label={
                seconds ? t('clocks.limitMinutes', { count: seconds / 60 }) : t('clocks.noLimit')
              }
              checked={seconds === room.settings.limit}
              onChange={() => act({ type: 'set_limit', seconds })}
            />
          ))}
        </fieldset>
      )}
    </RoomSheet>
  );
}
