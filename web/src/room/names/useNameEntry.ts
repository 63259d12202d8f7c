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
  /** Adds these and what is in the field. It says whether all so far have been taken. */
  enter(more?: string[]): Promise<boolean>;
}

interface Guests {
  /** Takes all that it is given, or none. */
  add(names: string[]): Promise<Failure | null>;
  limits(): Limits | undefined;
  count(): number;
}

/** Takes names one after another, or a list of them. Those that are refused go back to the field. */
export function useNameEntry({ add, limits, count }: Guests): NameEntry {
  const field = useRef<HTMLTextAreaElement>(null);
  const [pending, setPending] = useState<string[]>([]);
  const [complaint, complain] = useState<string | null>(null);
  const queue = useRef<Promise<boolean> | null>(null);

  /** The stretch of a list that a failure is about: one name, those with no place, or all. */
  function culprits(failure: Failure, length: number): [from: number, to: number] {
    if (failure.code === 'bad_name') return [failure.index, failure.index + 1];
    const places = 'limit' in failure ? failure.limit - count() : 0;
    return [places > 0 && places < length ? places : 0, length];
  }

  async function addWhatWillDo(typed: string[]): Promise<boolean> {
    let [names, refused]: [string[], string[]] = [typed, []];
    const reasons: string[] = [];
    while (names.length > 0) {
      const failure = await add(names.map((name) => [...name].slice(0, LONGEST).join('')));
      if (!failure) break;
      const [from, to] = culprits(failure, names.length);
      reasons.push(
        failure.code === 'bad_name'
          ? describeNameFault(failure.fault, names[from] ?? '', limits())
          : describeFailure(failure),
      );
      refused = [...refused, ...names.slice(from, to)];
      names = [...names.slice(0, from), ...names.slice(to)];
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

  function enter(more: string[] = []): Promise<boolean> {
    const names = [...more, ...namesIn(field.current?.value ?? '')];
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
