import type { VNode } from 'preact';
import type { Rules } from '../../base/generated/rules';
import { ruleWords } from '../../words/rules';
import { Diagram, type Scene } from '../board/Diagram';
import { choicesIn } from './house-rules';
import { PICTURED, pictureOf } from './pictures';

/** A small board for each shape that wins, for its parent to lay out. */
export function WinningShapes({ rules, looks }: { rules: Rules } & Pick<Scene, 'looks'>): VNode {
  return (
    <>
      {PICTURED[choicesIn(rules).goals].wins.map((name) => (
        <Diagram
          key={name}
          {...pictureOf(name, 'good')}
          looks={looks}
          label={ruleWords(`rules.${name}`)}
        />
      ))}
    </>
  );
}
