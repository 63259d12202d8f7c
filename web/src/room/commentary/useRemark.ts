import { useLayoutEffect, useState } from 'preact/hooks';
import type { Commentary, Mood, Remark } from '../../base/generated/engine';
import type { GameId } from '../../base/generated/party';
import type { BySide } from '../../base/generated/rules';
import { useDelay } from '../../ui/useDelay';
import type { LiveTable } from '../connection/state';
import { useCommentary } from './useCommentary';

/** A remark stays this long whatever is played next, so that its going tells nothing. */
const REMARK_MS = 4500;

const AT_REST: BySide<Mood> = { x: 'smile', o: 'smile' };

export interface Said {
  /** The remark of the moment, or the best one about the result. */
  remark?: Remark;
  moods: BySide<Mood>;
  /** All of the commentary, once it has come. */
  commentary?: Commentary;
}

interface Held {
  game: GameId;
  remark: Remark;
  moods: BySide<Mood>;
}

/** What is being said at a table, and how its players look. */
export function useRemark(table: LiveTable | null | undefined): Said {
  const commentary = useCommentary(table);
  const [held, hold] = useState<Held | null>(null);
  const [game, ply] = [table?.at.game, table?.plies.length ?? 0];
  const fresh = table?.ending ? undefined : commentary?.remarks.find((it) => it.ply === ply);
  const isStale = held && (held.game !== game || held.remark.ply > ply);

  useLayoutEffect(() => {
    if (fresh && commentary && game !== undefined)
      hold({ game, remark: fresh, moods: commentary.moods });
    else if (isStale) hold(null);
  }, [game, fresh?.ply, isStale]);
  useDelay(REMARK_MS, held && (() => hold(null)), [held]);

  if (table?.ending)
    return { remark: commentary?.closing[0], moods: commentary?.moods ?? AT_REST, commentary };
  if (!held || isStale) return { moods: AT_REST, commentary };
  return { remark: held.remark, moods: held.moods, commentary };
}
