import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { Ply } from '../../base/generated/rules';
import { visits } from '../../base/storage/visits';
import { otherLook } from '../../ui/Piece';
import { Waiting } from '../../ui/Waiting';
import { w } from '../../words/link';
import { doubtAbout, merged } from './compare';
import { DamagedLink } from './DamagedLink';
import { Doubted } from './Doubts';
import { fittedName } from './links';
import { keepSkipped, proceed, recall, show } from './memory';
import { forgetLinkGame } from './summary';
import { gamesBefore, ID_LENGTH, type Linked, newId, opened, type Turn } from './turn';

/** With the name that this browser has given before, if the link has none for its player. */
function named(turn: Turn): Turn {
  const { names, you } = turn;
  const name = fittedName(visits.get().name);
  if (names[you] || name === names[otherLook(you)]) return turn;
  return { ...turn, names: { ...names, [you]: name } };
}

function takeIn(turn: Turn, plies: Ply[]): void {
  // A replay's query becomes a series only once somebody plays on.
  if (!turn.id) {
    show({ ...named(turn), id: newId() });
    return;
  }
  const known = recall(turn.id);
  // The other player has kept this game apart from another that began with the same link.
  const parent = known ? null : recall(turn.id.slice(0, ID_LENGTH));
  if (parent && !doubtAbout(turn, parent, plies)) forgetLinkGame(parent.id);
  // The rematch has come, so a result that seemed unsent did go.
  if (known?.ending && gamesBefore(turn) > gamesBefore(known)) keepSkipped(known);
  proceed(known ? merged(turn, known) : named(turn));
}

/** Gives way to the player's own address, unless there is something to say about the link. */
export function Arrival({ link }: { link: Linked }): VNode {
  const { answer, error } = useReply('game', link.game) ?? {};
  const known = recall(link.id);
  const turn = answer && opened(link, answer);
  const doubt = turn && known && doubtAbout(turn, known, answer.plies);
  useLayoutEffect(() => {
    if (turn && !doubt) takeIn(turn, answer.plies);
    if (turn?.ending && doubt === 'old') keepSkipped(turn);
  }, [answer, doubt]);

  if (error) return <DamagedLink known={known} error={error} moves={link.game.moves} />;
  if (!doubt) return <Waiting title={w('title')} />;
  return <Doubted doubt={doubt} link={turn} known={known} view={answer.view} />;
}
