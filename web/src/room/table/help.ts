import type { TableProps } from '../../game/table/Table';
import type { LiveTable } from '../connection/state';
import { describeFailure } from '../visit/failures';
import { sentFor, sidesPlayedHere } from '../visit/sides-played';
import type { Visit } from '../visit/visit';
import { playedAt } from './useKeptGames';

/**
 * The help for whoever is to move. It goes by their hand and not by the device, which they may
 * share with their opponent, and `Table` shows it only where they can move.
 */
export function helpAt(visit: Visit, table: LiveTable): Pick<TableProps, 'help' | 'partyHelp'> {
  const { room, connection, complain } = visit;
  const { at, hands, hints, seats, view } = table;
  const help = playedAt(room, table).game;
  const hand = hands?.[view.chooser];
  const sharedMoves = sidesPlayedHere(visit, table).length > 1 ? view.legal : undefined;

  async function spend(): Promise<void> {
    const command = sentFor(visit, seats[view.chooser], { type: 'use_hint', at });
    const failure = await connection.send(command);
    // A second tap finds it spent already.
    if (failure && failure.code !== 'unchanged') complain(describeFailure(failure));
  }

  if (room.settings.help) return { help, partyHelp: { hints: 'free', sharedMoves } };
  if (hand === 'warnings') return { help, partyHelp: { hints: 'none', sharedMoves } };
  if (hand !== 'hints' || !hints) return {};
  const counted = { left: hints.left[view.chooser], isShown: hints.shown, seed: at.game, spend };
  return { help, partyHelp: { hints: counted, sharedMoves } };
}
