import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Diagram } from '../../game/board/Diagram';
import { DrawnFace } from '../../ui/faces/DrawnFace';
import { ROBOTS } from '../../ui/faces/robots';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/core';
import type { Waiting } from './waiting';
import './waiting.css';

export function WaitingCards({ waiting }: { waiting: Waiting[] }): VNode | null {
  if (waiting.length === 0) return null;
  return (
    <nav class="home-waiting" aria-label={t('home.waiting')}>
      {waiting.map(({ href, title, detail, board, bot, company = [] }) => (
        <a key={href} class="home-card" href={href}>
          {board ? <Diagram {...board} /> : <Company characters={company} />}
          <span class="home-card-words">
            <strong>{title}</strong> <small class="one-line">{detail}</small>
          </span>
          {bot ? <DrawnFace figure={ROBOTS[bot]} /> : <Icon name="next" />}
        </a>
      ))}
    </nav>
  );
}

/** The guests' faces are not in the first load. Their place is kept until they come. */
function Company({ characters }: { characters: number[] }): VNode {
  const [loaded, setLoaded] = useState<typeof import('../../ui/Face')>();
  useLayoutEffect(() => {
    import('../../ui/Face').then(setLoaded, () => {});
  }, []);
  const shown = characters.length > 0 ? characters : ['room' as const];
  return (
    <span class="home-company">
      {loaded && shown.map((character, at) => <loaded.Face key={at} character={character} />)}
    </span>
  );
}
