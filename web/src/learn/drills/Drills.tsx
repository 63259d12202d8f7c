import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Drill } from '../../base/generated/engine';
import { usePlace } from '../../base/router';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/drills';
import { Done } from './Done';
import { DrillTable } from './DrillTable';
import { pickRound } from './round';
import './drills.css';

/** The person's own mistakes as puzzles: those that are due, or those of one shape. */
export function Drills(): VNode {
  const shape = usePlace().query.get('shape');
  return <Round key={shape} shape={shape} />;
}

function Round({ shape }: { shape: string | null }): VNode {
  // The stored drills change with each answer, and these must keep their look until the end.
  const [round, setRound] = useState<Drill[] | null>(null);
  const [results, setResults] = useState<boolean[]>([]);
  useLayoutEffect(() => void pickRound(shape).then(setRound), []);
  if (!round) return <Waiting title={t('title')} />;
  const drill = round[results.length];
  if (!drill) return <Done results={results} />;
  return (
    <DrillTable
      key={drill.key}
      drill={drill}
      place={{ number: results.length + 1, total: round.length }}
      onNext={(isRight) => setResults([...results, isRight])}
    />
  );
}
