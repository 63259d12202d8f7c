import type { VNode } from 'preact';
import type { BySide, Ply, Rules } from '../../base/generated/rules';
import { closeSheet, closeSheetThen, openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { settings } from '../../base/storage/settings';
import { HelpSwitch } from '../../game/help/HelpSwitch';
import { GameMenu } from '../../game/menu/GameMenu';
import type { Played } from '../../game/record/played';
import { HouseRulesSheet } from '../../game/rules/HouseRulesSheet';
import { RulesSheet } from '../../game/rules/RulesSheet';
import type { SeatView } from '../../game/table/seats';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { NamesSheet } from './NamesSheet';
import { nextGame, series, takeBack } from './series';

interface Props {
  rules: Rules;
  played: Played;
  plies: Ply[];
  seats: BySide<SeatView>;
}

/** Everything that opens over a two-player game. */
export function LocalSheets({ rules, played, plies, seats }: Props): VNode {
  const { faceToFace } = useSignal(settings);
  const { ending } = played;
  const hasBegun = played.game.moves.length > 0;
  const isUnderWay = hasBegun && !ending;

  function newGame(): void {
    nextGame(ending);
    closeSheet();
  }

  function agreeDraw(): void {
    if (isUnderWay) series.update({ drawAgreed: true });
    closeSheet();
  }

  return (
    <>
      <GameMenu played={played} plies={plies} seats={seats}>
        <Button onClick={() => openSheet('names')}>{t('menu.names')}</Button>
        <Button onClick={() => openSheet('house')}>{t('house.title')}</Button>
        {ending ? (
          <Button onClick={() => closeSheetThen(takeBack)}>{t('game.undo')}</Button>
        ) : (
          <Button disabled={!hasBegun} onClick={() => openSheet('draw')}>
            {t('menu.draw')}
          </Button>
        )}
        <Button disabled={!hasBegun} onClick={newGame}>
          {t('menu.new')}
        </Button>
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
        onChange={(rules) => nextGame(ending, { rules })}
      />
      <Sheet name="draw" title={t('menu.draw')}>
        <p>{t('draw.question')}</p>
        <div class="row">
          <Button onClick={closeSheet}>{t('draw.playOn')}</Button>
          <Button primary onClick={agreeDraw}>
            {t('draw.agree')}
          </Button>
        </div>
      </Sheet>
    </>
  );
}
