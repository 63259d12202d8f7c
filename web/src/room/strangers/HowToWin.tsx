import type { VNode } from 'preact';
import { USUAL_RULES } from '../../game/rules/house-rules';
import { WinningShapes } from '../../game/rules/WinningShapes';
import { t as core } from '../../words/core';
import { t } from '../../words/strangers';
import './strangers.css';

export function HowToWin(): VNode {
  return (
    <section class="panel strangers-shapes">
      <h2 class="caption-line">{t('howToWin')}</h2>
      <div>
        <WinningShapes rules={USUAL_RULES} />
      </div>
      <p>
        <strong>{core('home.tagline')}</strong> {t('terms')}
      </p>
    </section>
  );
}
