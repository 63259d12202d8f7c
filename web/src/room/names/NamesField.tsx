import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/party';
import { t as room } from '../../words/room';
import type { NameEntry } from './useNameEntry';
import '../widgets/complaint.css';
import './names.css';

/** One line for name after name. It is a text area, since an input would lose a list's line ends. */
export function NamesField({ entry, label }: { entry: NameEntry; label: string }): VNode {
  const { field, complaint, complain, enter } = entry;
  const noteId = useId();

  function submit(event: Event): void {
    event.preventDefault();
    if (!field.current?.value.trim()) complain(room('failed.name_empty'));
    enter();
    field.current?.focus();
  }

  return (
    <form class="names-field" onSubmit={submit}>
      <textarea
        ref={field}
        class="field"
        rows={1}
        wrap="off"
        dir="auto"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        autocapitalize="words"
        // In lower case it would set the DOM property, for which "off" is true.
        autoCorrect="off"
        spellcheck={false}
        aria-invalid={complaint !== null}
        aria-describedby={noteId}
        onBeforeInput={(event) =>
          /^insert(LineBreak|Paragraph)$/.test(event.inputType) && submit(event)
        }
        onInput={(event) =>
          event.currentTarget.value.includes('\n') ? submit(event) : complain(null)
        }
      />
      <button type="submit" class="button" data-repeats aria-label={t('host.add')}>
        <Icon name="plus" />
      </button>
      <div id={noteId} class="names-note">
        <p class="complaint" role="alert">
          {complaint}
        </p>
        {!complaint && <p class="soft">{t('names.help')}</p>}
      </div>
    </form>
  );
}
