import type { VNode } from 'preact';
import { titleNaming, USUAL_RULES } from '../../game/rules/house-rules';
import { Table, type TableProps } from '../../game/table/Table';
import { classes } from '../../ui/classes';
import { t } from '../../words/core';
import { embedWords } from '../../words/embed';

interface Props extends TableProps {
  /** The fragment that opens this game in the app. */
  link: string;
}

/** A table whose only way out leads to a new tab. */
export function EmbeddedTable({ link, ...table }: Props): VNode {
  const header = (
    <header class="embed-header">
      <h1>{titleNaming(table.title, table.view.rules)}</h1>
      <a
        href={`./${link}`}
        target="_blank"
        rel="noopener"
        aria-label={embedWords('open')}
        title={embedWords('open')}
      >
        {t('app.name')}
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M7 17L17 7M9 7h8v8" />
        </svg>
      </a>
    </header>
  );
  return (
    <Table
      {...table}
      class={classes(
        'embed',
        table.you && 'playable',
        table.view.rules !== USUAL_RULES && 'long-title',
      )}
      header={header}
    />
  );
}
