import type { VNode } from 'preact';
import { Diagram } from '../../../game/board/Diagram';
import { LEVELS } from '../../../game/bots/levels';
import { pictureOf } from '../../../game/rules/pictures';
import { Face } from '../../../ui/Face';
import { Icon } from '../../../ui/Icon';
import { t } from '../../../words/progress';

/** What the page will show, for somebody who has played nothing yet. */
export function Invitation(): VNode {
  return (
    <section class="panel progress-invitation">
      <div class="bot-stairs">
        {LEVELS.map((level, at) => (
          <span key={level}>
            <Face character={level} />
            <span class="stair" style={{ height: `${1 + at}em` }} />
          </span>
        ))}
      </div>
      <h2>{t('empty.title')}</h2>
      <p class="soft">{t('empty.text')}</p>
      <ul>
        <li>
          <Face character="padron" mood="joy" />
          {t('empty.rating')}
        </li>
        <li>
          <Diagram {...pictureOf('big', 'danger')} />
          {t('empty.shapes')}
        </li>
        <li>
          <span class="entry-picture">
            <Icon name="bulb" />
          </span>
          {t('empty.practice')}
        </li>
      </ul>
    </section>
  );
}
