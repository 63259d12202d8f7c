import type { VNode } from 'preact';
import { useSignal } from '../../base/signal';
import { settings } from '../../base/storage/settings';
import { Choice } from '../../ui/Choice';
import { t } from '../../words/core';

/** The switch for help in games on this device. In a room, the host decides instead. */
export function HelpSwitch(): VNode {
  const { help } = useSignal(settings);
  return (
    <Choice
      label={t('help.switch')}
      checked={help}
      onChange={(help) => settings.update({ help })}
    />
  );
}
