import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useSignal } from '../../base/signal';
import { remembered } from '../../play/by-link/summary';
import { pairs, refreshPairs } from '../../room/visit/pairs';
import { t } from '../../words/core';
import { language } from '../../words/language';
import { type Card, idOf } from './card';

/** How often the rooms are asked about, and the date is looked at. */
const LOOK_MS = 30_000;
/** Nobody has read a screen and aimed at a card any sooner. */
const GLANCE_MS = 700;

const RETURNS = ['visibilitychange', 'pageshow'];
const TOUCHES = ['pointerdown', 'keydown'];

/**
 * Keeps cards up to date without moving one under a finger. Their words change in place. They come
 * and go only when the screen comes into view, and change places only then, or for news that
 * follows at a glance.
 */
export function useSteadyCards<Kind extends Card>(live: Kind[]): Kind[] {
  useSignal(pairs);
  useSignal(remembered);
  const { returns, earlyNews } = useLooks();
  const present = useMemo(() => live, [returns, useSignal(language)]);
  const now = (card: Kind): Kind | undefined => live.find((it) => idOf(it) === idOf(card));
  // A card that has gone sorts last.
  const place = (card: Kind): number => [...live, card].indexOf(now(card) ?? card);
  const ordered = useMemo(
    () => [...present].sort((one, other) => place(one) - place(other)),
    [present, earlyNews],
  );
  return ordered.map((card) => now(card) ?? { ...card, detail: t('home.gone'), isIdle: true });
}

/** Asks for news while the page is in view, and redraws. It counts what allows a new order. */
function useLooks(): { returns: number; earlyNews: number } {
  const [counts, setCounts] = useState({ returns: 0, earlyNews: 0 });
  useLayoutEffect(() => {
    let safeUntil = 0;
    async function look(): Promise<void> {
      if (document.hidden) return;
      if (import.meta.env.HAS_SERVER) await refreshPairs();
      const isEarly = Date.now() < safeUntil;
      setCounts((it) => ({ ...it, earlyNews: it.earlyNews + Number(isEarly) }));
    }
    function arrive(event?: Event): void {
      if (document.hidden) return;
      if (event) setCounts((it) => ({ ...it, returns: it.returns + 1 }));
      // A page that is first shown has only just asked.
      if (event instanceof PageTransitionEvent && !event.persisted) return;
      safeUntil = Date.now() + GLANCE_MS;
      look();
    }
    function touch(): void {
      safeUntil = 0;
    }
    arrive();
    const timer = setInterval(look, LOOK_MS);
    for (const name of RETURNS) addEventListener(name, arrive, true);
    for (const name of TOUCHES) addEventListener(name, touch, true);
    return () => {
      clearInterval(timer);
      for (const name of RETURNS) removeEventListener(name, arrive, true);
      for (const name of TOUCHES) removeEventListener(name, touch, true);
    };
  }, []);
  return counts;
}
