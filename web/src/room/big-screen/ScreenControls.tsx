import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useSignal } from '../../base/signal';
import { settings } from '../../base/storage/settings';
import { Button } from '../../ui/Button';
import { LanguagePicker } from '../../ui/LanguagePicker';
import { playSound } from '../../ui/sound';
import { t } from '../../words/screen';
import { useVisit } from '../visit/visit';
import { HostMenu } from './HostMenu';

/** Audio takes a moment to wake after the tap that allows it. */
const WAKING_MS = 200;

/** The few buttons of the big screen. Browsers give sound and full screen only for a tap. */
export function ScreenControls(): VNode {
  const { you } = useVisit();
  const { sound } = useSignal(settings);
  const isFull = useFullScreen();
  const [hasBegun, setBegun] = useState(false);

  function turnOnSound(): void {
    settings.update({ sound: true });
    setTimeout(() => playSound('turn'), WAKING_MS);
  }

  function begin(): void {
    setBegun(true);
    turnOnSound();
    setFullScreen(true);
  }

  return (
    <div class="screen-controls">
      {hasBegun ? (
        <>
          <Button onClick={sound ? () => settings.update({ sound: false }) : turnOnSound}>
            {t(sound ? 'controls.mute' : 'controls.sound')}
          </Button>
          {document.fullscreenEnabled && (
            <Button onClick={() => setFullScreen(!isFull)}>
              {t(isFull ? 'controls.windowed' : 'controls.full')}
            </Button>
          )}
        </>
      ) : (
        <Button primary onClick={begin}>
          {t(document.fullscreenEnabled ? 'controls.begin' : 'controls.sound')}
        </Button>
      )}
      {you.role && <HostMenu />}
      <LanguagePicker />
    </div>
  );
}

/** A browser may refuse, and the screen then does well enough in its window. */
function setFullScreen(wanted: boolean): void {
  if (wanted) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

function useFullScreen(): boolean {
  const [isFull, setFull] = useState(Boolean(document.fullscreenElement));
  useLayoutEffect(() => {
    const onChange = (): void => setFull(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', onChange);
    return () => {
      document.removeEventListener('fullscreenchange', onChange);
      setFullScreen(false);
    };
  }, []);
  return isFull;
}
