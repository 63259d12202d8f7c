import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { go } from '../base/router';
import { useAwake } from '../ui/useAwake';
import { preload } from './pair-rooms';
import { BotMeanwhile } from './strangers/BotMeanwhile';
import { InLine } from './strangers/InLine';
import { gameUnderWay } from './strangers/search';
import { useSearch } from './strangers/useSearch';
import { roomLink } from './visit/places';

/** `#/find`: the line for a game against a stranger. Leaving the screen leaves the line. */
export function FindScreen(): VNode | null {
  const [code] = useState(gameUnderWay);
  useLayoutEffect(() => {
    if (code) go(roomLink(code), { replace: true });
  }, []);
  return code ? null : <Line />;
}

function Line(): VNode {
  const search = useSearch();
  useAwake(search.since !== null);
  useLayoutEffect(() => {
    // A call leaves no time to fetch the table. If this fails, the room's screen says so.
    import('./RoomScreen').catch(() => {});
    preload('strangers');
  }, []);
  if (search.isWithBot) return <BotMeanwhile search={search} />;
  return <InLine search={search} />;
}
