import type { VNode } from 'preact';
import { Diagram, type Scene } from '../../game/board/Diagram';
import { DrawnFace } from '../../ui/faces/DrawnFace';
import { GREETERS } from '../../ui/faces/greeters';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/far';
import './way.css';

type Kind = 'link' | 'room' | 'find';

const SENT: Scene = { pieces: { x: ['c3'], o: [] } };
const ANSWERED: Scene = { pieces: { x: ['c3'], o: ['b4'] } };
const UNDER_WAY: Scene = { pieces: { x: ['c3', 'b2', 'd4'], o: ['b4', 'c2', 'd3'] } };

/** A chat, a table under one roof, and a search among faces. */
function Picture({ kind }: { kind: Kind }): VNode {
  if (kind === 'link') {
    return (
      <span class="way-picture">
        <DrawnFace figure={GREETERS.avocado} />
        <span class="way-bubble">
          <Diagram {...SENT} />
        </span>
        <span class="way-bubble answer">
          <Diagram {...ANSWERED} />
        </span>
        <DrawnFace figure={GREETERS.corn} mood="sly" />
      </span>
    );
  }
  if (kind === 'room') {
    return (
      <span class="way-picture">
        <svg class="way-drawing" viewBox="0 0 100 80" aria-hidden="true">
          <path class="way-walls" d="M12 30v47h76v-47l-38-24z" />
          <path d="M4 34l46-30 46 30" />
        </svg>
        <DrawnFace figure={GREETERS.avocado} />
        <Diagram {...UNDER_WAY} />
        <DrawnFace figure={GREETERS.corn} mood="joy" />
      </span>
    );
  }
  return (
    <span class="way-picture">
      <DrawnFace figure={GREETERS.onion} />
      <DrawnFace figure={GREETERS.lime} />
      <DrawnFace figure={GREETERS.taco} mood="wow" />
      <svg class="way-drawing" viewBox="0 0 100 80" aria-hidden="true">
        <circle cx="50" cy="35" r="25" />
        <path d="M67 55l16 19" />
      </svg>
    </span>
  );
}

/** One way to play. With no `href` the server has switched it off. */
export function Way({ kind, href }: { kind: Kind; href?: string }): VNode {
  return (
    <a class={`way way-${kind}`} href={href}>
      <Picture kind={kind} />
      <span class="way-words">
        <strong>{t(kind)}</strong> <span class="way-help">{t(`${kind}.help`)}</span>
        {!href && <span>{t('find.closed')}</span>}
      </span>
      <Icon name="next" />
    </a>
  );
}
