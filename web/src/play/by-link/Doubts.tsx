// The screens that stand between a link and its game.

import type { ComponentChildren, VNode } from 'preact';
import { useReply } from '../../base/engine/useReply';
import type { EngineError } from '../../base/generated/engine';
import type { Move, View } from '../../base/generated/rules';
import { go, openSheet } from '../../base/router';
import { Diagram } from '../../game/board/Diagram';
import { titleNaming } from '../../game/rules/house-rules';
import { describeOutcome } from '../../game/table/describe';
import { DamagedGame } from '../../game/trouble/DamagedGame';
import { Trouble } from '../../game/trouble/Trouble';
import { Button } from '../../ui/Button';
import { Face } from '../../ui/Face';
import { Header } from '../../ui/Header';
import { looksWhen, otherLook } from '../../ui/Piece';
import { t } from '../../words/core';
import { w } from '../../words/link';
import { afterOwnLink, type Doubt, merged } from './compare';
import { nameIn, scoreLine } from './describe';
import { turnLink } from './links';
import { proceed } from './memory';
import { PasteSheet } from './PasteSheet';
import { characterIn } from './summary';
import { gamesBefore, ID_LENGTH, newId, outgoing, playedIn, type Turn } from './turn';

const showLatest = (known: Turn): void => go(turnLink(known), { replace: true });

interface DamageProps {
  known: Turn | null;
  error?: EngineError;
  moves?: Move[];
}

/** It never offers what is left of the moves, which would be a wrong position. */
export function DamagedLink({ known, error, moves }: DamageProps): VNode {
  const ways = (
    <>
      <Button primary onClick={() => openSheet('paste')}>
        {w('paste.title')}
      </Button>
      {known && <Button onClick={() => showLatest(known)}>{w('doubt.latest')}</Button>}
      <PasteSheet />
    </>
  );
  return error ? (
    <DamagedGame title={t('trouble.link')} error={error} moves={moves}>
      {ways}
    </DamagedGame>
  ) : (
    <Trouble title={t('trouble.link')} text={w('damaged')}>
      {ways}
    </Trouble>
  );
}

interface PageProps {
  title: string;
  text: string;
  children: ComponentChildren;
}

function Page({ title, text, children }: PageProps): VNode {
  return (
    <main class="link-page">
      <Header title={w('title')} tab={title} />
      <div class="link-words">
        <h2>{title}</h2>
        <p class="soft">{text}</p>
      </div>
      {children}
    </main>
  );
}

function Copy({ label, turn, view }: { label: string; turn: Turn; view?: View }): VNode {
  const game = w('doubt.game', { number: gamesBefore(turn) + 1 });
  return (
    <figure class="panel">
      <Diagram pieces={{ x: [], o: [] }} {...view} looks={looksWhen(turn.starter)} />
      <figcaption>
        <b class="caption-line">{label}</b>
        <span>{titleNaming(game, turn.game.rules)}</span>
        {turn.ending && <span>{describeOutcome(turn.ending, playedIn(turn).names)}</span>}
        <span>{scoreLine(turn)}</span>
      </figcaption>
    </figure>
  );
}

interface DoubtProps {
  doubt: Doubt;
  link: Turn;
  known: Turn;
  /** The link's. */
  view: View;
}

export function Doubted({ doubt, link, known, view }: DoubtProps): VNode {
  const knownView = useReply('game', known.game)?.answer?.view;
  const they = otherLook(known.you);
  const name = nameIn(known, they);
  const latest = doubt === 'own' ? afterOwnLink(link, known) : known;
  const isBehind = doubt === 'own' || doubt === 'old' || doubt === 'crossed';
  const isTrusted = doubt === 'ahead';
  const kind = isBehind || isTrusted ? doubt : 'changed';
  const ways = [
    <Button
      key="latest"
      primary={!isTrusted}
      onClick={() => (latest === known ? showLatest(known) : proceed(latest))}
    >
      {w(isBehind ? 'doubt.latest' : 'doubt.keep')}
    </Button>,
    <Button key="link" primary={isTrusted} onClick={() => proceed(merged(link, known))}>
      {doubt === 'own' ? w('playAs', { name }) : w('doubt.goOn')}
    </Button>,
  ];
  // One link in a group's chat may be answered by several people.
  const isNewcomer = doubt === 'old' && link.names[they] !== known.names[they];
  const fork = (): void => proceed({ ...link, id: link.id.slice(0, ID_LENGTH) + newId(3) });
  return (
    <Page title={w(`doubt.${doubt}`)} text={w(`doubt.${kind}Help`, { name })}>
      <div class="link-copies">
        <Copy label={w('doubt.here')} turn={known} view={knownView} />
        <Copy label={w('doubt.linked')} turn={link} view={view} />
      </div>
      <div class="stack">
        {isTrusted ? ways.reverse() : ways}
        {(doubt === 'moves' || isNewcomer) && <Button onClick={fork}>{w('doubt.both')}</Button>}
      </div>
    </Page>
  );
}

/** For a player's own address in a browser that has not seen it: moved over, or sent by mistake. */
export function WhoseGame({ turn }: { turn: Turn }): VNode {
  const choices = [
    { look: otherLook(turn.you), pick: () => go(turnLink(outgoing(turn)), { replace: true }) },
    { look: turn.you, pick: () => proceed(turn) },
  ];
  return (
    <Page title={w('whose')} text={w('whoseHelp', { name: nameIn(turn, turn.you) })}>
      <div class="link-copies">
        {choices.map(({ look, pick }) => (
          <Button key={look} onClick={pick}>
            <Face character={characterIn(turn.id, look)} />
            {w('playAs', { name: nameIn(turn, look) })}
          </Button>
        ))}
      </div>
    </Page>
  );
}
