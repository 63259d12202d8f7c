import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Limits } from '../../base/generated/party';
import type { Failure } from '../connection/connection';
import { describeFailure, describeNameFault } from '../visit/failures';
import { namesIn } from './list';

/** Far beyond any name, so that the refusal names the limit, yet small enough to send. */
const LONGEST = 120;

export interface NameEntry {
  field: RefObject<HTMLTextAreaElement | null>;
  /** The names that have left the field, and await their answer. */
  pending: string[];
  complaint: string | null;
  complain(text: string | null): void;
  /** Adds what is in the field. It says whether all that was entered so far has been taken. */
  enter(): Promise<boolean>;
}

/**
 * Takes names one after another, or a list of them. `add` takes all that it is given or none, so
 * a name that it refuses goes back to the field, and the others are given again.
 */
export function useNameEntry(
  add: (names: string[]) => Promise<Failure | null>,
  limits: () => Limits | undefined,
): NameEntry {
  const field = useRef<HTMLTextAreaElement>(null);
  const [pending, setPending] = useState<string[]>([]);
  const [complaint, complain] = useState<string | null>(null);
  const queue = useRef<Promise<boolean> | null>(null);

  async function addWhatWillDo(typed: string[]): Promise<boolean> {
    let [names, refused]: [string[], string[]] = [typed, []];
    const reasons: string[] = [];
    while (names.length > 0) {
      const failure = await add(names.map((name) => [...name].slice(0, LONGEST).join('')));
      if (!failure) break;
      const at = failure.code === 'bad_name' ? failure.index : null;
      const [name = ''] = names.slice(at ?? 0);
      reasons.push(
        failure.code === 'bad_name'
          ? describeNameFault(failure.fault, name, limits())
          : describeFailure(failure),
      );
      refused = [...refused, ...(at === null ? names : [name])];
      names = names.filter((_, index) => at !== null && index !== at);
    }
    setPending((all) => all.slice(typed.length));
    if (reasons.length === 0) return true;
    complain([...new Set(reasons)].slice(0, 3).join(' '));
    // Somebody who types fast is in the middle of the next name by now.
    if (field.current?.value === '') {
      field.current.value = refused.join(', ');
      field.current.select();
    }
    return false;
  }

  function enter(): Promise<boolean> {
    const names = namesIn(field.current?.value ?? '');
    if (field.current) field.current.value = '';
    if (names.length === 0) return queue.current ?? Promise.resolve(true);
    complain(null);
    setPending((all) => [...all, ...names]);
    const before = queue.current ?? Promise.resolve(true);
    const own = before.then(async (wasTaken) => (await addWhatWillDo(names)) && wasTaken);
    queue.current = own;
    return own.finally(() => {
      if (queue.current === own) queue.current = null;
    });
  }

  return { field, pending, complaint, complain, enter };
}
