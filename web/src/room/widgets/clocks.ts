import type { TimeControl } from '../../base/generated/party';
import { t } from '../../words/room';

export const CLOCKS: (TimeControl | null)[] = [
  null,
  { seconds: 30, free_seconds: 2 },
  { seconds: 60, free_seconds: 3 },
  { seconds: 120, free_seconds: 3 },
  { seconds: 300, free_seconds: 5 },
];

export function describeClock(clock: TimeControl | null): string {
  if (!clock) return t('clocks.none');
  const { seconds } = clock;
  return seconds % 60 === 0
    ? t('clocks.minutes', { count: seconds / 60 })
    : t('clocks.seconds', { count: seconds });
}
