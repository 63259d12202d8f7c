import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { Choice } from '../../ui/Choice';
import { t } from '../../words/hands';
import { ownTable } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from './GuestFace';
import { describeHand, HANDS, nameHand, stepsOf } from './hands';
import './hand-picker.css';

/** The host's choice of a guest's hand: their face five times, and what the chosen one means. */
export function HandPicker({ guest }: { guest: GuestView }): VNode | null {
  const { you, outlines, act } = useVisit();
  if (you.role !== 'host' || guest.kind === 'bot') return null;
  const { id, hand: chosen = 'none' } = guest;
  const table = ownTable(outlines, id);
  return (
    <fieldset class="hand-picker">
      <legend>{t('title')}</legend>
      <div class="hand-steps">
        {HANDS.map((hand) => (
          <label key={hand}>
            <input
              type="radio"
              name="hand"
              aria-label={nameHand(hand)}
              checked={hand === chosen}
              onChange={() => act({ type: 'set_hand', guest: id, hand })}
            />
            <span aria-hidden="true">
              <GuestFace guest={id} hand={hand} mood={stepsOf(hand) < 0 ? 'sly' : 'smile'} />
            </span>
          </label>
        ))}
      </div>
      <p class="fine" aria-live="polite">
        {chosen !== 'none' && <strong>{nameHand(chosen)}</strong>} {describeHand(chosen)}{' '}
        {table && !table.ready && <span class="soft">{t('nextGame')}</span>}
      </p>
    </fieldset>
  );
}

/** `onChange` also hears of each change. */
export function EvenOutSwitch({ onChange }: { onChange?: (isOn: boolean) => void }): VNode | null {
  const { room, you, act } = useVisit();
  if (you.role !== 'host') return null;
  return (
    <Choice
      label={t('evenOut')}
      help={t('evenOutHelp')}
      checked={Boolean(room.settings.even_out)}
      onChange={(even_out) => {
        onChange?.(even_out);
        act({ type: 'set_even_out', even_out });
      }}
    />
  );
}
