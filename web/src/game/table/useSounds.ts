import { useLayoutEffect, useRef } from 'preact/hooks';
import type { View } from '../../base/generated/rules';
import { playSound, type Sound } from '../../ui/sound';
import { endsOf } from '../board/geometry';

/** Plays each move as it comes, and `ending` when the game ends. Opening a game is silent. */
export function useSounds({ ply, last }: Pick<View, 'ply' | 'last'>, ending: Sound | null): void {
  const heard = useRef({ ply, ending });
  useLayoutEffect(() => {
    if (ending && !heard.current.ending) playSound(ending);
    else if (last && ply === heard.current.ply + 1) playSound(endsOf(last).from ? 'slide' : 'drop');
    heard.current = { ply, ending };
  }, [ply, last, ending]);
}
