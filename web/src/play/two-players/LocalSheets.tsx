import type { VNode } from 'preact';
import type { BySide, Ply, Rules } from '../../base/generated/rules';
import { closeSheetThen, openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { settings } from '../../base/storage/settings';
import { SIDES } from '../../game/board/geometry';
import { HelpSwitch } from '../../game/help/HelpSwitch';
import { GameMenu } from '../../game/menu/GameMenu';
import { MenuAction } from '../../game/menu/MenuAction';
import type { Played } from '../../game/record/played';
import { HouseRulesSheet } from '../../game/rules/HouseRulesSheet';
import { RulesSheet } from '../../game/rules/RulesSheet';
import type { SeatView } from '../../game/table/seats';
import { shortNames } from '../../game/table/seats';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { askFirst } from '../../ui/question';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { NamesSheet } from './NamesSheet';
import { callEnding, nextGame, takeBack } from './series';

interface Props {
  rules: Rules;
  played: Played;
  plies: Ply[];
  seats: BySide<SeatView>;
}

export function askForDraw(): void {
  const question = {
    title: t('menu.draw'),
    text: t('draw.question'),
    action: t('draw.agree'),
    refusal: t('draw.playOn'),
  };
  askFirst(question, () => callEnding({ drawAgreed: true }));
}

/** Everything that opens over a two-player game. */
export function LocalSheets({ rules, played, plies, seats }: Props): VNode {
  const { faceToFace } = useSignal(settings);
  const { ending } = played;
  const hasBegun = played.game.moves.length > 0;
  const isUnderWay = hasBegun && !ending;

  return (
    <>
      <GameMenu played={played} plies={plies} seats={seats}>
        <Button onClick={() => openSheet('names')}>{t('menu.names')}</Button>
        <Button onClick={() => openSheet('house')}>{t('house.title')}</Button>
        {ending ? (
          <MenuAction label={t('game.undo')} act={takeBack} />
        ) : (
          <>
            <MenuAction label={t('menu.draw')} act={hasBegun && askForDraw} />
            <Button disabled={!hasBegun} onClick={() => openSheet('resign')}>
              {t('menu.resign')}
            </Button>
          </>
        )}
        <MenuAction label={t('menu.new')} act={hasBegun && (() => nextGame())} />
        <Choice
          label={t('menu.faceToFace')}
          checked={faceToFace}
          onChange={(faceToFace) => settings.update({ faceToFace })}
        />
        <HelpSwitch />
      </GameMenu>
      <NamesSheet ending={ending} />
      <RulesSheet rules={rules} changeable />
      <HouseRulesSheet
        rules={rules}
        restarts={isUnderWay}
        onChange={(rules) => nextGame({ rules })}
      />
      <Sheet name="resign" title={t('resign.title')}>
        {SIDES.map((side) => {
          const resign = (): void => callEnding({ resigned: seats[side].look });
          return (
            <Button key={side} disabled={!isUnderWay} onClick={() => closeSheetThen(resign)}>
              <span class="one-line">
                {t('resign.by', { name: shortNames(played.names)[side] })}
              </span>
            </Button>
          );
        })}
      </Sheet>
    </>
  );
}
