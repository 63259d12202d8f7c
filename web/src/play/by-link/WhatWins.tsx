import type { VNode } from 'preact';
import type { Rules } from '../../base/generated/rules';
import { Diagram } from '../../game/board/Diagram';
import { choicesIn } from '../../game/rules/house-rules';
import { PICTURED, pictureOf } from '../../game/rules/pictures';
import { ruleWords } from '../../words/rules';

/** The winning shapes at a glance, where the screen has room for them. */
export function WhatWins({ rules }: { rules: Rules }): VNode {
  return (
    <div class="what-wins">
      <span class="caption-line">{ruleWords('rules.wins')}</span>
      {PICTURED[choicesIn(rules).goals].wins.map((name) => (
        <Diagram key={name} label={ruleWords(`rules.${name}`)} {...pictureOf(name, 'good')} />
      ))}
    </div>
  );
}
