// The screens that stand between a link and its game.

import type { ComponentChildren, VNode } from 'preact';
import { useReply } from '../../base/engine/useReply';
import type { View } from '../../base/generated/rules';
import { Diagram } from '../../game/board/Diagram';
import { replayLink } from '../../game/record/links';
import { titleNaming } from '../../game/rules/house-rules';
import { describeOutcome } from '../../game/table/describe';
import { Button } from '../../ui/Button';
import { Face } from '../../ui/Face';
import { Header } from '../../ui/Header';
import { looksWhen, otherLook } from '../../ui/Piece';
import { askFirst } from '../../ui/question';
import { w } from '../../words/link';
import { t as sharing } from '../../words/sharing';
import { afterOwnLink, type Doubt, merged } from './compare';
import { nameIn, scoreLine } from './describe';
import { proceed, show } from './memory';
import { characterIn } from './summary';
import { gamesBefore, ID_LENGTH, newId, outgoing, playedIn, type Turn } from './turn';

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
  const followLink = (): void => proceed(merged(link, known));
  // Either they moved on another device, or this one took them for their friend: it was opened
  // with a link that they had sent.
  if (latest !== known && link.game.moves.join() !== known.game.moves.join()) {
    const text = w('whoseMoved', { name: nameIn(known, known.you) });
    return <Whose turn={known} text={text} asOther={followLink} asSame={() => proceed(latest)} />;
  }
  const loss =
    doubt === 'old' && gamesBefore(link) < gamesBefore(known)
      ? {
          title: w('doubt.old'),
          text: w('doubt.loss', { score: scoreLine(link) }),
          action: w('doubt.goOn'),
        }
      : null;
  const isBehind = doubt === 'own' || doubt === 'old' || doubt === 'crossed';
  const isTrusted = doubt === 'ahead';
  const kind = isBehind || isTrusted ? doubt : 'changed';
  const ways = [
    <Button
      key="latest"
      primary={!isTrusted}
      onClick={() => (latest === known ? show(known) : proceed(latest))}
    >
      {w(isBehind ? 'doubt.latest' : 'doubt.keep')}
    </Button>,
    // A request for the rematch has nothing to go on from, and would undo the move that was sent.
    doubt !== 'crossed' && (
      <Button key="link" primary={isTrusted} onClick={() => askFirst(loss, followLink)}>
        {doubt === 'own' ? w('playAs', { name }) : w('doubt.goOn')}
      </Button>
    ),
  ];
  // One link in a group's chat may be answered by several people.
  const isNewcomer = doubt === 'old' && link.names[they] !== known.names[they];
  const fork = (): void => proceed({ ...link, id: link.id.slice(0, ID_LENGTH) + newId(3) });
  return (
    <Page title={w(`doubt.${doubt}`)} text={w(`doubt.${kind}Help`, { name })}>
      <div class="link-copies">
        <Copy label={w('doubt.here')} turn={known} view={knownView} />
        <Copy label={w('doubt.linked')} turn={{ ...link, you: known.you }} view={view} />
      </div>
      <div class="stack">
        {isTrusted ? ways.reverse() : ways}
        {doubt === 'old' && link.ending && (
          <a class="button" href={replayLink(playedIn(link))}>
            {sharing('watch')}
          </a>
        )}
        {(doubt === 'moves' || isNewcomer) && <Button onClick={fork}>{w('doubt.both')}</Button>}
      </div>
    </Page>
  );
}

interface WhoseProps {
  turn: Turn;
  text: string;
  asOther: () => void;
  asSame: () => void;
}

/** Asks whether this is the player whose `turn` it is, or the other. */
function Whose({ turn, text, asOther, asSame }: WhoseProps): VNode {
  const choices = [
    { look: otherLook(turn.you), pick: asOther },
    { look: turn.you, pick: asSame },
  ];
  return (
    <Page title={w('whose')} text={text}>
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

/** For a player's own address in a browser that has not seen it: moved over, or sent by mistake. */
export function WhoseGame({ turn }: { turn: Turn }): VNode {
  const text = w('whoseHelp', { name: nameIn(turn, turn.you) });
  return (
    <Whose
      turn={turn}
      text={text}
      asOther={() => show(outgoing(turn))}
      asSame={() => proceed(turn)}
    />
  );
}
