import type { ComponentChildren, VNode } from 'preact';
import type { Command } from '../../base/generated/party';
import type { Side } from '../../base/generated/rules';
import { closeSheet } from '../../base/router';
import { opponent } from '../../game/board/geometry';
import { MoreButton, RulesButton } from '../../game/table/buttons';
import { Button } from '../../ui/Button';
import { askFirst } from '../../ui/question';
import { t as core } from '../../words/core';
import { t as party } from '../../words/party';
import { t } from '../../words/room';
import type { LiveTable } from '../connection/state';
import { isTeam, nameOf, shortNameOf } from '../visit/guests';
import { sentFor } from '../visit/sides-played';
import { useVisit } from '../visit/visit';
import { OfferAnswers, useDeclined } from './offers';
import { playerPrompt } from './prompt';
import { RoomTable } from './RoomTable';
import type { Slots } from './slots';
import { useMove } from './useMove';

interface Props {
  table: LiveTable;
  /** The sides played at this device, its owner's first. */
  sides: Side[];
  slots?: Slots;
}

/** A game for one of its players, or for both if one has no phone. */
export function PlayedTable({ table, sides, slots }: Props): VNode {
  const visit = useVisit();
  const { room, you, connection, act } = visit;
  const { at, ending, offer, pace, seats, plies } = table;
  const { view, isPending, refusal, attempt } = useMove(connection, table);
  const declined = useDeclined(table);
  const [own = 'x'] = sides;
  const isOn = !ending && !pace?.call && room.party.phase === 'playing';
  const mayMove = isOn && !isPending && sides.includes(view.chooser);
  // On a shared device, the menu is the chooser's and a take-back is for whoever moved last.
  const holder = sides.includes(view.chooser) ? view.chooser : own;
  const regretter = plies.filter(({ chooser }) => sides.includes(chooser)).pop()?.chooser;
  // A team has nobody to answer.
  const mayOffer = !isTeam(seats[opponent(own)]);

  const send = (side: Side, command: Command): Promise<boolean> =>
    act(sentFor(visit, seats[side], command));

  function offerDraw(): void {
    send(holder, { type: 'offer', at, kind: 'draw' });
    closeSheet();
  }

  function resign(): void {
    const question = {
      title: core('menu.resign'),
      text: t('game.resignQuestion', { name: nameOf(room, seats[opponent(holder)]) }),
      action: core('menu.resign'),
      refusal: core('draw.playOn'),
    };
    askFirst(question, () => {
      // The opponent may have moved while the question was open.
      const latest = connection.state.get()?.tables.find((it) => it.at.game === at.game);
      send(holder, { type: 'resign', at: latest?.at ?? at });
      closeSheet();
    });
  }

  function actions(): ComponentChildren {
    const awaited = pace?.call && sides.find((side) => !pace.ready[side]);
    if (awaited) {
      const name = shortNameOf(room, seats[awaited]);
      // Two who have been handed the device answer together.
      const areBoth = sides.length > 1 && seats[own] !== you.guest;
      const answer = (side: Side): unknown => send(side, { type: 'ready', game: at.game });
      const words = seats[awaited] === you.guest ? 'call.ready' : 'call.readyFor';
      return (
        <div class="row call">
          <Button primary onClick={() => Promise.all((areBoth ? sides : [awaited]).map(answer))}>
            <span class="one-line">{party(areBoth ? 'call.bothReady' : words, { name })}</span>
          </Button>
          <RulesButton />
        </div>
      );
    }
    if (offer && sides.includes(opponent(offer.by))) {
      return <OfferAnswers table={table} offer={offer} />;
    }
    return (
      slots?.actions ?? (
        <div class="row">
          {mayOffer && (
            <Button
              disabled={!isOn || isPending || offer !== null || !regretter}
              onClick={() => send(regretter ?? own, { type: 'offer', at, kind: 'take_back' })}
            >
              {core('game.undo')}
            </Button>
          )}
          <RulesButton />
          <MoreButton />
        </div>
      )
    );
  }

  return (
    <RoomTable
      {...playerPrompt(visit, table, { sides, isPending, declined })}
      table={table}
      view={view}
      side={own}
      slots={slots}
      busy={isPending}
      onMove={mayMove ? attempt : undefined}
      refusal={isOn ? refusal : undefined}
      actions={actions()}
      menu={
        isOn && (
          <>
            {mayOffer && (
              <Button disabled={offer !== null} onClick={offerDraw}>
                {core('menu.offerDraw')}
              </Button>
            )}
            <Button onClick={resign}>{core('menu.resign')}</Button>
          </>
        )
      }
    />
  );
}
