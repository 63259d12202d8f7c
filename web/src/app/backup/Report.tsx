import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/backup';
import { type Gain, LIMIT_MB, type Refusal } from './transfer';

export type Outcome = { saved: string } | Gain | Refusal;

/** A headline, and the lines under it. */
function wordsFor(outcome: Outcome): string[] {
  if (outcome === 'tooLarge') return [t('refused'), t('refused.tooLarge', { size: LIMIT_MB })];
  if (typeof outcome === 'string') return [t('refused'), t(`refused.${outcome}`)];
  if ('saved' in outcome) return [t('saved'), t('saved.text', { name: outcome.saved })];
  const { counts, isChanged, party } = outcome;
  const lines = [
    ...counts.map(([kind, count]) => t(kind, { count })),
    ...(party ? [t(`party.${party}`)] : []),
  ];
  if (isChanged) return [t('added'), ...lines, t('added.rest')];
  return [t('same'), ...(party ? lines : [t('same.text')])];
}

/** What came of saving or adding a backup. */
export function Report({ outcome }: { outcome: Outcome }): VNode {
  const [headline, ...lines] = wordsFor(outcome);
  const isRefused = typeof outcome === 'string';
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    panel.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);
  return (
    <div ref={panel} class={classes('panel backup-report', isRefused && 'is-refused')}>
      <Icon name={isRefused ? 'close' : 'yes'} />
      <h2>{headline}</h2>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
