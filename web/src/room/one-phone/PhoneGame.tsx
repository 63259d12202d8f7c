import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Command } from '../../base/generated/party';
import type { Side } from '../../base/generated/rules';
import { closeSheetThen, openSheet, usePlace } from '../../base/router';
import { useSignal } from '../../base/signal';
import { settings } from '../../base/storage/settings';
import { askForDraw, drawHint, FaceToFaceSwitch, ResignSheet } from '../../game/menu/at-one-device';
import { GameMenu } from '../../game/menu/GameMenu';
import { MenuAction } from '../../game/menu/MenuAction';
import { reviewLink } from '../../game/record/links';
import { titleUnder } from '../../game/rules/house-rules';
import { RulesSheet } from '../../game/rules/RulesSheet';
import { MoreButton, RulesButton } from '../../game/table/buttons';
import { MoveList } from '../../game/table/MoveList';
import { Table } from '../../game/table/Table';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { t as core } from '../../words/core';
import { t } from '../../words/phone';
import { GameStory } from '../commentary/GameStory';
import type { LiveTable } from '../connection/state';
import { describeFormat } from '../party/formats';
import { helpAt } from '../table/help';
import { playedAt } from '../table/useKeptGames';
import { useMove } from '../table/useMove';
import { useSeats } from '../table/useSeats';
import { verdictAt } from '../table/verdict';
import { shortNameOf } from '../visit/guests';
import { sentFor } from '../visit/sides-played';
import { useVisit } from '../visit/visit';
import { Clock } from '../widgets/Clock';
import { setWatched } from './keeper/turns';
import { NextButton } from './NextButton';
import { leavePart } from './places';
import { hasNewcomer, WhatWins } from './WhatWins';

/** The clocks run only while the board is on screen. */
function useWatching(hasClocks: boolean): void {
  const { sheet, isAsking } = usePlace();
  const mayRun = hasClocks && !sheet && !isAsking;
  useLayoutEffect(() => {
    if (!mayRun) return;
    const note = (): void => setWatched(!document.hidden);
    note();
    document.addEventListener('visibilitychange', note);
    return () => {
      document.removeEventListener('visibilitychange', note);
      setWatched(false);
    };
  }, [mayRun]);
}

/** The game on the phone. Both players are here, so what one asks for needs no answer. */
export function PhoneGame({ table }: { table: LiveTable }): VNode {
  const visit = useVisit();
  const { room, tables, connection, act } = visit;
  const { at, ending, plies, clock } = table;
  const { faceToFace } = useSignal(settings);
  const { view, isPending, refusal, attempt } = useMove(connection, table);
  useWatching(clock !== null && !ending);

  const played = playedAt(room, table);
  const seats = useSeats(table, (side) => <Clock table={table} side={side} />);
  const send = (side: Side, command: Command): Promise<boolean> =>
    act(sentFor(visit, table.seats[side], command));
  const offerDraw = (): void => askForDraw(() => send('x', { type: 'offer', at, kind: 'draw' }));
  const lastToMove = plies[plies.length - 1]?.chooser;
  // It holds to the end, so that the board does not move then.
  const [isTeaching] = useState(() => !ending && hasNewcomer(room, table));
  const hint = drawHint(view, played.names);

  function middleButton(): VNode {
    if (hint) return <Button onClick={offerDraw}>{core('game.draw')}</Button>;
    // Those who finish on paper meanwhile come to say who won.
    if (tables.length > 1) return <Button onClick={leavePart}>{t('game.party')}</Button>;
    return <RulesButton />;
  }

  return (
    <div class={classes(isTeaching && 'teaching')}>
      <Table
        title={titleUnder(describeFormat(room), room.chosen_rules)}
        view={view}
        busy={isPending}
        seats={seats}
        near="x"
        onMove={isPending ? undefined : attempt}
        headline={core('turn.yours', { name: shortNameOf(room, table.seats[view.chooser]) })}
        hint={hint}
        refusal={refusal}
        {...helpAt(visit, table)}
        verdict={verdictAt(room, table)}
        faceToFace={faceToFace}
        remark={<GameStory table={table} />}
        aside={<MoveList plies={plies} seats={seats} />}
        actions={
          ending ? (
            <>
              <NextButton table={table} />
              <div class="row">
                <Button onClick={() => openSheet('share')}>{core('game.share')}</Button>
                <MoreButton />
              </div>
            </>
          ) : (
            <>
              {isTeaching && <WhatWins rules={view.rules} />}
              <div class="row">
                <Button
                  disabled={!lastToMove}
                  onClick={() =>
                    lastToMove && send(lastToMove, { type: 'offer', at, kind: 'take_back' })
                  }
                >
                  {core('game.undo')}
                </Button>
                {middleButton()}
                <MoreButton />
              </div>
            </>
          )
        }
      >
        <GameMenu
          played={played}
          plies={plies}
          seats={seats}
          between={<Button onClick={() => closeSheetThen(leavePart)}>{t('game.party')}</Button>}
          switches={<FaceToFaceSwitch />}
        >
          {ending ? (
            <a class="button" href={reviewLink(played)}>
              {core('game.review')}
            </a>
          ) : (
            <>
              <MenuAction label={core('menu.draw')} act={offerDraw} />
              <Button onClick={() => openSheet('resign')}>{core('menu.resign')}</Button>
            </>
          )}
          <RulesButton />
        </GameMenu>
        <ResignSheet
          names={played.names}
          onResign={ending ? undefined : (side) => send(side, { type: 'resign', at })}
        />
        <RulesSheet rules={view.rules} />
      </Table>
    </div>
  );
}
