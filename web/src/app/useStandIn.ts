import type { ComponentType } from 'preact';
import { engineFailed } from '../base/engine/device';
import { useSignal } from '../base/signal';
import { lazy } from '../game/trouble/lazy';

const SCREENS_WITHOUT_ENGINE = [
  '',
  'rules',
  'print',
  'about',
  'progress',
  'backup',
  'party',
  'far',
  'host',
  'invite',
  'find',
  'join',
  'room',
  'screen',
];

const NoEngine = /* @__PURE__ */ lazy(() => import('./offline/NoEngine'), 'NoEngine');

/** What the static site shows in place of a screen, if the device cannot run the engine. */
export function useStandIn(screen: string): ComponentType | null {
  return useSignal(engineFailed) && !SCREENS_WITHOUT_ENGINE.includes(screen) ? NoEngine : null;
}
