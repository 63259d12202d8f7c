import type { VNode } from 'preact';
import type { TimeControl } from '../../base/generated/party';
import { Choice } from '../../ui/Choice';
import { t } from '../../words/room';
import { useVisit } from '../visit/visit';
import { RoomSheet } from '../widgets/RoomSheet';

const CLOCKS: (TimeControl | null)[] = [
  null,
  { seconds: 30, free_seconds: 2 },
  { seconds: 60, free_seconds: 3 },
  { seconds: 120, free_seconds: 3 },
  { seconds: 300, free_seconds: 5 },
];
const LIMITS = [180, 300, 600, null];

export function describeClock(clock: TimeControl | null): string {
  if (!clock) return t('clocks.none');
  const { seconds } = clock;
  return seconds % 60 === 0
    ? t('clocks.minutes', { count: seconds / 60 })
    : t('clocks.seconds', { count: seconds });
}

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
