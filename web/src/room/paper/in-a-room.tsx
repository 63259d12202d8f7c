// What a room's host does about games on paper.

import type { VNode } from 'preact';
import type { Outline, TableId } from '../../base/generated/party';
import type { Side } from '../../base/generated/rules';
import { opponent } from '../../game/board/geometry';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { t as core } from '../../words/core';
import { t } from '../../words/party';
import { useFollowing } from '../connection/useFollowing';
import { guestIn, namesAt } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { WhoWon } from './WhoWon';

/** A room has no Undo, so it asks before it takes a result. */
export function PaperResult({ table }: { table: Outline }): VNode {
  const { room, tables, connection, act } = useVisit();
  // Only the whole table says whether its game is a replay.
  useFollowing(connection, [table.id]);
  const names = namesAt(room, table);

  function answer(winner: Side | null): unknown {
    const text = winner
      ? t('paper.isWin', { winner: names[winner], loser: names[opponent(winner)] })
      : t('paper.isDraw', names);
    const question = { title: t('paper.question'), text, action: core('app.ok') };
    return askFirst(question, () => act({ type: 'report', game: table.game, winner }));
  }

  return <WhoWon table={tables.find(({ id }) => id === table.id) ?? table} onAnswer={answer} />;
}

/** Shown to a host while two people are called to a table. */
export function UsePaperButton({ id }: { id: TableId }): VNode | null {
  const { room, you, outlines, act } = useVisit();
  const table = outlines.find((it) => it.id === id);
  if (!you.role || !table?.ready || table.paper) return null;
  const { seats, game } = table;
  const mayMove = [seats.x, seats.o].every((seat) => {
    const guest = guestIn(room, seat);
    const isWithheld = (id: number): boolean =>
      you.withheld.guests.includes(id) || (you.role === 'acting_host' && id === you.guest);
    return guest && guest.kind !== 'bot' && !isWithheld(guest.id);
  });
  if (!mayMove) return null;
  return <Button onClick={() => act({ type: 'use_paper', game })}>{t('paper.use')}</Button>;
}
