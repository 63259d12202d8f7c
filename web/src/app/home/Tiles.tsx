import type { ComponentChildren, VNode } from 'preact';
import { openSheet } from '../../base/router';
import { Diagram } from '../../game/board/Diagram';
import { usePuzzleSummary } from '../../learn/puzzles/summary';
import type { BotSummary } from '../../play/bots/summary';
import { DrawnFace } from '../../ui/faces/DrawnFace';
import { GREETERS } from '../../ui/faces/greeters';
import { ROBOTS } from '../../ui/faces/robots';
import { b } from '../../words/bots';
import { t } from '../../words/core';
import { ROOMS_AT } from '../offline/rooms';
import './tiles.css';

interface Props {
  kind: 'party' | 'bots' | 'far' | 'puzzles';
  /** A link, or else what a tap does. */
  to: string | (() => void);
  title: string;
  state: ComponentChildren;
  badge?: string;
  /** Its picture. */
  children: ComponentChildren;
}

function Tile({ kind, to, title, state, badge, children }: Props): VNode {
  const content = (
    <>
      <span class="home-tile-picture">{children}</span>
      <strong>{title}</strong> <span>{state}</span>{' '}
      {badge && <span class="home-badge">{badge}</span>}
    </>
  );
  const names = `home-tile for-${kind}`;
  return typeof to === 'string' ? (
    <a class={names} href={to}>
      {content}
    </a>
  ) : (
    <button type="button" class={names} onClick={to}>
      {content}
    </button>
  );
}

interface TilesProps {
  bots: BotSummary;
  /** How many far-away games wait for this browser's player. */
  farWaiting: number;
}

/** The four ways to play besides the big one, each with how it stands. */
export function Tiles({ bots: { bot, href }, farWaiting }: TilesProps): VNode {
  const hasRooms = ROOMS_AT !== null;
  return (
    <nav class="home-tiles">
      <Tile
        kind="party"
        to={hasRooms ? () => openSheet('party') : '#/party'}
        title={t('home.partyTile')}
        state={t(hasRooms ? 'home.partyHelp' : 'home.partyHere')}
      >
        <DrawnFace figure={GREETERS.taco} mood="joy" />
        <DrawnFace figure={GREETERS.onion} />
        <DrawnFace figure={GREETERS.lime} mood="wow" />
      </Tile>
      <Tile kind="bots" to={href} title={t('home.bots')} state={t('home.nextBot', { bot: b(bot) })}>
        <DrawnFace figure={ROBOTS[bot]} mood="sly" />
      </Tile>
      <Tile
        kind="far"
        to="#/far"
        title={t('home.far')}
        state={
          farWaiting > 0 ? (
            <strong>{t('home.yours', { count: farWaiting })}</strong>
          ) : (
            t(hasRooms ? 'home.farHelp' : 'home.farByLink')
          )
        }
      >
        <DrawnFace figure={GREETERS.avocado} />
        <span class="home-distance" />
        <DrawnFace figure={GREETERS.corn} mood={farWaiting > 0 ? 'joy' : undefined} />
      </Tile>
      <PuzzlesTile />
    </nav>
  );
}

function PuzzlesTile(): VNode {
  const { solved, streak, bestStreak } = usePuzzleSummary();
  let state = t('home.puzzlesSolved', { solved });
  if (solved === 3) state = t('home.puzzlesDone');
  else if (solved + bestStreak === 0) state = t('home.puzzlesNew');
  return (
    <Tile
      kind="puzzles"
      to="#/puzzles"
      title={t('home.puzzles')}
      state={state}
      badge={streak > 0 ? t('home.streak', { count: streak }) : undefined}
    >
      <Diagram pieces={{ x: ['b4', 'c3', 'd3', 'd2'], o: ['c4', 'b3', 'c2', 'e2'] }} />
    </Tile>
  );
}
