import type { VNode } from 'preact';
import { visits } from '../../base/storage/visits';
import { NAME_LIMIT } from '../../game/record/played';
import { Portrait } from '../../game/table/Portrait';
import { Face } from '../../ui/Face';
import { type Look, otherLook } from '../../ui/Piece';
import { t } from '../../words/core';
import { w } from '../../words/link';
import { fittedName } from './links';
import { characterIn } from './summary';

type Names = Record<Look, string>;

interface Props {
  /** The series, which gives the faces. */
  id: string;
  you: Look;
  names: Names;
  onChange: (names: Names) => void;
}

/** The names as links carry them. The player's own is kept for their next game or room. */
export function keptNames(typed: Names, you: Look): Names {
  const names = { gold: fittedName(typed.gold), blue: fittedName(typed.blue) };
  visits.refresh();
  if (names[you]) visits.update({ name: names[you] });
  return names;
}

export function NameFields({ id, you, names, onChange }: Props): VNode {
  return (
    <div class="link-names">
      {[you, otherLook(you)].map((look) => (
        <label key={look}>
          <Portrait look={look} face={<Face character={characterIn(id, look)} />} />
          <span class="caption-line">{w(look === you ? 'names.yours' : 'names.theirs')}</span>
          <input
            class="field"
            dir="auto"
            placeholder={t(`piece.${look}`)}
            maxLength={NAME_LIMIT}
            autocomplete="off"
            autocapitalize="words"
            autoCorrect="off"
            value={names[look]}
            onInput={({ currentTarget }) => onChange({ ...names, [look]: currentTarget.value })}
          />
        </label>
      ))}
    </div>
  );
}
