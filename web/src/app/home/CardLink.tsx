import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { signal, useSignal } from '../../base/signal';
import { Diagram } from '../../game/board/Diagram';
import { classes } from '../../ui/classes';
import { DrawnFace } from '../../ui/faces/DrawnFace';
import { ROBOTS } from '../../ui/faces/robots';
import { Icon } from '../../ui/Icon';
import type { Card } from './card';
import './card.css';

/** `children` go below its words. */
export function CardLink({ card, children }: { card: Card; children?: ComponentChildren }): VNode {
  const { href, title, detail, isIdle, board, company = [], bot, character } = card;
  return (
    <a class={classes('home-card', isIdle && 'idle')} href={href}>
      {board ? <Diagram {...board} /> : <Faces characters={company} />}
      <span class="home-card-words">
        <strong>{title}</strong> <small class="one-line">{detail}</small> {children}
      </span>
      <span class="home-card-end">
        {bot && <DrawnFace figure={ROBOTS[bot]} />}
        {character === undefined ? (
          !bot && <Icon name="next" />
        ) : (
          <Faces characters={[character]} />
        )}
      </span>
    </a>
  );
}

const faces = signal<typeof import('../../ui/Face') | null>(null);

/** The guests' faces are not in the first load. Their place is kept until they come. */
function Faces({ characters }: { characters: number[] }): VNode {
  const loaded = useSignal(faces);
  useLayoutEffect(() => {
    import('../../ui/Face').then(faces.set, () => {});
  }, []);
  const shown = characters.length > 0 ? characters : ['room' as const];
  return (
    <span class="home-company">
      {loaded && shown.map((character, at) => <loaded.Face key={at} character={character} />)}
    </span>
  );
}
