import type { VNode } from 'preact';
import { useReply } from '../../base/engine/useReply';
import type { Grade } from '../../base/generated/engine';
import { usePlace } from '../../base/router';
import { Trouble } from '../../game/trouble/Trouble';
import { Waiting } from '../../ui/Waiting';
import { t as core } from '../../words/core';
import { t } from '../../words/puzzles';
import { Archive } from './Archive';
import { Daily } from './Daily';
import { Practice } from './Practice';
import { SecondLook } from './SecondLook';
import './puzzles.css';

export function Puzzles(): VNode {
  const { path, query } = usePlace();
  const [, mode = ''] = path;
  if (mode === 'archive') return <Archive />;
  if (mode !== 'practice') {
    return <Daily key={`${mode}?${query}`} linked={/^\d/.test(mode) ? mode : undefined} />;
  }
  return query.has('seed') ? <PastPractice key={`${query}`} query={query} /> : <Practice />;
}

function PastPractice({ query }: { query: URLSearchParams }): VNode {
  // The engine refuses what is no grade or no seed.
  const [grade, seed] = [query.get('grade') as Grade, Number(query.get('seed'))];
  const reply = useReply('puzzle', { kind: 'practice', grade, seed });
  if (!reply) return <Waiting title={t('practice')} />;
  if (reply.answer) return <SecondLook title={t('practice')} puzzle={reply.answer} />;
  return <Trouble title={core('trouble.link')} text={core('trouble.noScreen')} />;
}
