import type { VNode } from 'preact';
import type { BySide, Ply, Rules } from '../../base/generated/rules';
import { openSheet } from '../../base/router';
import { HelpSwitch } from '../../game/help/HelpSwitch';
import { FaceToFaceSwitch, ResignSheet } from '../../game/menu/at-one-device';
import { GameMenu } from '../../game/menu/GameMenu';
import { MenuAction } from '../../game/menu/MenuAction';
import type { Played } from '../../game/record/played';
import { HouseRulesSheet } from '../../game/rules/HouseRulesSheet';
import { RulesSheet } from '../../game/rules/RulesSheet';
import type { SeatView } from '../../game/table/seats';
import { Button } from '../../ui/Button';
import { t } from '../../words/core';
import { NamesSheet } from './NamesSheet';
import { callEnding, nextGame, takeBack } from './series';

interface Props {
  rules: Rules;
  played: Played;
  plies: Ply[];
  seats: BySide<SeatView>;
  offerDraw: () => void;
}

/** Everything that opens over a two-player game. */
export function LocalSheets({ rules, played, plies, seats, offerDraw }: Props): VNode {
  const { ending } = played;
  const hasBegun = played.game.moves.length > 0;
  const isUnderWay = hasBegun && !ending;

  return (
    <>
      <GameMenu
        played={played}
        plies={plies}
        seats={seats}
        between={
          <>
            <MenuAction label={t('menu.new')} act={hasBegun && (() => nextGame())} />
            <Button onClick={() => openSheet('names')}>{t('menu.names')}</Button>
            <Button onClick={() => openSheet('house')}>{t('house.title')}</Button>
          </>
        }
        switches={
          <>
            <FaceToFaceSwitch />
            <HelpSwitch />
          </>
        }
      >
        {ending ? (
          <MenuAction label={t('game.undo')} act={takeBack} />
        ) : (
          <>
            <MenuAction label={t('menu.draw')} act={hasBegun && offerDraw} />
            <Button disabled={!hasBegun} onClick={() => openSheet('resign')}>
              {t('menu.resign')}
            </Button>
          </>
        )}
      </GameMenu>
      <NamesSheet ending={ending} />
      <RulesSheet rules={rules} changeable />
      <HouseRulesSheet
        rules={rules}
        restarts={isUnderWay}
        onChange={(rules) => nextGame({ rules })}
      />
      <ResignSheet
        names={played.names}
        onResign={isUnderWay ? (side) => callEnding({ resigned: seats[side].look }) : undefined}
      />
    </>
  );
}
