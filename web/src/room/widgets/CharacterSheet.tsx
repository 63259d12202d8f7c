import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GuestView } from '../../base/generated/party';
import { closeSheet } from '../../base/router';
import { Face } from '../../ui/Face';
import { CHARACTERS, characterAt } from '../../ui/faces/characters';
import { usePending } from '../../ui/usePending';
import { t } from '../../words/characters';
import { currentGuests } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { RoomSheet } from './RoomSheet';
import './character-sheet.css';

export const characterSheetOf = ({ id }: GuestView): string => `character-${id}`;

/** Changes a guest's character, for the guest or for a host. */
export function CharacterSheet({ guest }: { guest: GuestView }): VNode {
  return (
    <RoomSheet name={characterSheetOf(guest)} title={t('pick')}>
      <FreeCharacters guest={guest} />
    </RoomSheet>
  );
}

function FreeCharacters({ guest }: { guest: GuestView }): VNode {
  const { room, act } = useVisit();
  const [, run] = usePending();
  const others = currentGuests(room).filter(({ id }) => id !== guest.id);
  const isFree = (character: number): boolean => others.every((it) => it.character !== character);
  // One that is taken meanwhile keeps its place, so that the rest do not move under a finger.
  const [offered] = useState(() => [...CHARACTERS.keys()].filter(isFree));

  async function pick(character: number): Promise<void> {
    const isOwn = character === guest.character;
    if (isOwn || (await act({ type: 'set_character', guest: guest.id, character }))) closeSheet();
  }

  return (
    <div class="characters">
      {offered.map((character) => (
        <button
          key={character}
          type="button"
          aria-label={nameCharacter(character)}
          aria-pressed={character === guest.character}
          disabled={!isFree(character)}
          onClick={() => run(() => pick(character))}
        >
          <Face character={character} mood={character === guest.character ? 'joy' : 'smile'} />
        </button>
      ))}
    </div>
  );
}

function nameCharacter(character: number): string {
  const { snack, outfit } = characterAt(character);
  const name = t(`snack.${snack}`);
  return outfit === 'plain' ? name : t(`outfit.${outfit}`, { snack: name });
}
