import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { classes } from '../../ui/classes';
import '../widgets/complaint.css';
import './arriving.css';

/** Far beyond any name, so that the server's refusal names the limit, yet small enough to send. */
const LONGEST = 400;

interface Props {
  label: string;
  /** The words on the button. */
  action: string;
  kind: 'name' | 'code';
  initial?: string;
  /** There is something to read first, which a keyboard would cover. */
  isUnhurried?: boolean;
  /** Gives the reason if the text will not do. */
  onSubmit: (text: string) => Promise<string | null>;
  /** Gets changed text when the field is left, as it is for a tap on anything else. */
  onLeave?: (text: string) => void;
  /** What stands between the field and the button. */
  children?: ComponentChildren;
}

/** A form with one thing to type and one thing to tap. */
export function OneFieldForm(props: Props): VNode {
  const { label, action, kind, initial = '', onSubmit, children } = props;
  const field = useRef<HTMLInputElement>(null);
  const [isSending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const refusalId = useId();
  // With the text already there, a keyboard would only be in the way.
  useLayoutEffect(() => {
    if (!initial && !props.isUnhurried) field.current?.focus();
  }, []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    setSending(true);
    const reason = await onSubmit(field.current?.value ?? '');
    setSending(false);
    setRefusal(reason);
    if (reason) field.current?.focus();
  }

  return (
    <form class="stack" onSubmit={submit}>
      <label class="stack">
        {label}
        <input
          ref={field}
          class={classes('field large', kind === 'code' && 'code')}
          dir="auto"
          defaultValue={initial}
          maxLength={LONGEST}
          autocomplete="off"
          autocapitalize={kind === 'code' ? 'characters' : 'words'}
          // In lower case it would set the DOM property, for which "off" is true.
          autoCorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={refusal !== null}
          aria-describedby={refusal ? refusalId : undefined}
          onChange={({ currentTarget }) => props.onLeave?.(currentTarget.value)}
          onInput={() => setRefusal(null)}
        />
      </label>
      {refusal && (
        <p id={refusalId} class="complaint" role="alert">
          {refusal}
        </p>
      )}
      {children}
      <button type="submit" class="button primary" aria-disabled={isSending || undefined}>
        {action}
      </button>
    </form>
  );
}
