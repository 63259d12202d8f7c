import type { VNode } from 'preact';
import type { Anchor } from '../../base/generated/engine';
import type { BySide } from '../../base/generated/rules';
import { useSignal } from '../../base/signal';
import { settings } from '../../base/storage/settings';
import { opponent } from '../../game/board/geometry';
import { formatRating, standing } from '../../game/progress/standing';
import type { SeatView } from '../../game/table/seats';
import { Face } from '../../ui/Face';
import { r } from '../../words/rated';
import { type Match, whyUnrated } from './match';
import { useAnchors } from './useRating';
import type { Reaction } from './useReaction';
import '../../game/table/faces.css';

/** The bot's words. They are there to be read, and are never announced. */
export function Saying({ words }: Pick<Reaction, 'words'>): VNode | null {
  if (!words) return null;
  return (
    <q key={words} class="saying">
      <span class="one-line">{words}</span>
    </q>
  );
}

function ratingOfBot({ level, strength }: Match, anchors: Anchor[]): string | undefined {
  if (level !== 'padron') return anchors.find((it) => it.level === level)?.rating.toString();
  return typeof strength === 'number' ? `${strength}` : undefined;
}

/** The seats during a game: the bot's has its face and words, the person's says if it counts. */
export function useSeatsInPlay(
  current: Match,
  plain: BySide<SeatView>,
  { mood, words }: Reaction,
): BySide<SeatView> {
  const { level, side } = current;
  const { help } = useSignal(settings);
  const { rating } = useSignal(standing);
  const reason = whyUnrated(current) ?? (help ? 'help' : null);
  const counts = rating ? `${r('game')} · ${formatRating(rating)}` : r('game');
  const person = {
    ...plain[side],
    note: reason ? r('notBecause', { reason: r(`short.${reason}`) }) : counts,
  };
  const bot = {
    ...plain[opponent(side)],
    face: <Face character={level} mood={mood} />,
    note: ratingOfBot(current, useAnchors()),
    extra: <Saying words={words} />,
  };
  return side === 'x' ? { x: person, o: bot } : { x: bot, o: person };
}
