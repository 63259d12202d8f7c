import type { Recap, Remark } from '../../base/generated/engine';
import type { GameId } from '../../base/generated/party';
import type { BySide } from '../../base/generated/rules';
import { opponent } from '../../game/board/geometry';
import { t } from '../../words/commentary';

const WORDINGS = [1, 2, 3] as const;

/** A remark in words. The game's number picks the wording, so that all screens agree. */
export function describeRemark(remark: Remark, names: BySide<string>, game: GameId): string {
  const { kind, side, ply, count } = remark;
  const wording = WORDINGS[(game + ply) % WORDINGS.length] ?? 1;
  return t(`${kind}.${wording}`, { name: names[side], other: names[opponent(side)], count });
}

/** The heading of a game's replay. */
export function replayTitle({ turning }: Recap): string {
  return t(turning === null ? 'replay.finish' : 'replay.turning');
}

/** The caption of a replay while it shows the board after `ply`. */
export function replayCaption(recap: Recap, ply: number, names: BySide<string>): string {
  const { turning, forces } = recap;
  if (turning === null || ply > turning) return t('replay.last');
  if (ply < turning) return t('replay.before');
  const force = forces[ply];
  return force ? t('replay.winning', { name: names[force.side] }) : t('replay.level');
}
