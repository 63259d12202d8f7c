import { useLayoutEffect } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { View } from '../../base/generated/rules';
import { useSignal } from '../../base/signal';
import { gameIn, hasBegun, match, noteAid, whyUnrated } from './match';

/**
 * For a screen that shows what a position is worth: a game against a bot that stands there stops
 * counting. So does one a move later, as the bot may have answered meanwhile.
 */
export function useAnalysisNoted(shown: Pick<View, 'rules' | 'position'> | null | undefined): void {
  const current = useSignal(match);
  const isAtStake = hasBegun(current) && !whyUnrated(current) && !current.called && !current.result;
  const views = useReply('replay', isAtStake ? gameIn(current) : null)?.answer?.views ?? [];
  const latest = views.slice(-2).filter(({ ply }) => ply > 0);
  const isShown =
    !latest.some(({ outcome }) => outcome) &&
    latest.some(({ rules, position }) => rules === shown?.rules && position === shown.position);
  useLayoutEffect(() => {
    if (isShown) noteAid('analysis');
  }, [isShown]);
}
