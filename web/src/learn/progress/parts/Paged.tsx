import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { currentPlace, go, usePlace } from '../../../base/router';
import { Button } from '../../../ui/Button';
import { t } from '../../../words/progress';

const A_PAGE = 12;

/** How many of a list's items the link passes over. It is in the URL so that Back returns there. */
export function useSkipped(total: number): number {
  const skip = Math.trunc(Number(usePlace().query.get('skip'))) || 0;
  return Math.max(0, Math.min(skip, total - 1));
}

export function skipTo(skip: number): void {
  const { path, query } = currentPlace();
  const fields = new URLSearchParams({ ...Object.fromEntries(query), skip: `${skip}` });
  go(`#/${path.join('/')}?${fields}`, { replace: true });
}

interface Props<Item> {
  items: Item[];
  class?: string;
  /** Whether the list goes back in time. */
  isDated?: boolean;
  /** Gives an `<li>` with a key. */
  children: (item: Item) => VNode;
}

/** A list, a page at a time. */
export function Paged<Item>(props: Props<Item>): VNode | null {
  const { items, isDated, children } = props;
  const list = useRef<HTMLUListElement>(null);
  const total = items.length;
  const skipped = useSkipped(total);
  const last = Math.min(total, skipped + A_PAGE);
  const turnTo = (skip: number): void => {
    skipTo(skip);
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView();
  };
  if (total === 0) return null;
  return (
    <div class="stack">
      <ul class={props.class ?? 'entries panel'} ref={list} tabIndex={-1}>
        {items.slice(skipped, last).map(children)}
      </ul>
      {(skipped > 0 || last < total) && (
        <div class="pager row">
          <Button disabled={skipped === 0} onClick={() => turnTo(Math.max(0, skipped - A_PAGE))}>
            {t(isDated ? 'page.newer' : 'page.previous')}
          </Button>
          <p class="soft fine" role="status">
            {t('page.range', { first: skipped + 1, last, total })}
          </p>
          <Button disabled={last === total} onClick={() => turnTo(last)}>
            {t(isDated ? 'page.older' : 'page.next')}
          </Button>
        </div>
      )}
    </div>
  );
}
