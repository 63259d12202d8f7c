import type { VNode } from 'preact';
import { Diagram } from '../../game/board/Diagram';
import { PICTURED, pictureOf } from '../../game/rules/pictures';
import { t as core } from '../../words/core';
import { ruleWords } from '../../words/rules';
import { t } from '../../words/strangers';
import './strangers.css';

export function HowToWin(): VNode {
  return (
    <section class="panel how-to-win">
      <h2 class="caption-line">{t('howToWin')}</h2>
      <div>
        {PICTURED.tostadas.wins.map((name) => (
          <Diagram key={name} label={ruleWords(`rules.${name}`)} {...pictureOf(name, 'good')} />
        ))}
      </div>
      <p>
        <strong>{core('home.tagline')}</strong> {t('terms')}
      </p>
    </section>
  );
}
