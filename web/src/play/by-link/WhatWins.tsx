import type { VNode } from 'preact';
import type { Rules } from '../../base/generated/rules';
import { WinningShapes } from '../../game/rules/WinningShapes';
import { ruleWords } from '../../words/rules';

/** The winning shapes at a glance, where the screen has room for them. */
export function WhatWins({ rules }: { rules: Rules }): VNode {
  return (
    <div class="link-shapes">
      <span class="caption-line">{ruleWords('rules.wins')}</span>
      <WinningShapes rules={rules} />
    </div>
  );
}
