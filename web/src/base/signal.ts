import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside the components and redraws those that use it. */
export interface Signal<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

export function signal<T>(initial: T): Signal<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      if (value === current) return;
      current = value;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useSignal<T>(source: Signal<T>): T {
  const [, redraw] = useState(source.get);
  useLayoutEffect(() => {
    const refresh = (): void => redraw(source.get);
    refresh();
    return source.subscribe(refresh);
  }, [source]);
  return source.get();
}
