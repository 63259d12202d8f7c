import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { closeQuestionThen, closeSheet, usePlace } from '../../base/router';
import { t as core } from '../../words/core';
import { t as words } from '../../words/room';
import { t } from '../../words/screen';
import { HostControls } from '../lobby/HostControls';
import { lobbyLink } from '../visit/places';
import { useVisit } from '../visit/visit';

/** A host who walks away must leave neither the menu nor the private QR code over the games. */
const FORGOTTEN_MS = 90_000;

/** The host's controls. They open sheets of their own, so this cannot be one. */
export function HostMenu(): VNode {
  const { room } = useVisit();
  const { sheet, isAsking } = usePlace();
  const [isOpen, setOpen] = useState(false);
  const { number, phase } = room.party;

  function close(): void {
    setOpen(false);
    closeSheet();
    closeQuestionThen(() => {});
  }

  useLayoutEffect(close, [number, phase]);
  useLayoutEffect(() => {
    if (!isOpen) return;
    const timer = setTimeout(close, FORGOTTEN_MS);
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && !sheet && !isAsking) close();
    };
    addEventListener('keydown', onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', onKey);
    };
  }, [isOpen, sheet, isAsking]);

  return (
    <>
      <button type="button" class="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? core('app.close') : t('controls.host')}
      </button>
      {isOpen && (
        <div class="host-panel stack">
          <HostControls />
          <a class="button" href={lobbyLink(room.code)}>
            {words('lobby.hostTitle')}
          </a>
        </div>
      )}
    </>
  );
}
