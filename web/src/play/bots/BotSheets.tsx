import type { VNode } from 'preact';
import type { BySide, Ply } from '../../base/generated/rules';
import { openSheet } from '../../base/router';
import { opponent } from '../../game/board/geometry';
import { HelpSwitch } from '../../game/help/HelpSwitch';
import { GameMenu } from '../../game/menu/GameMenu';
import { MenuAction } from '../../game/menu/MenuAction';
import type { Played } from '../../game/record/played';
import { HouseRulesSheet } from '../../game/rules/HouseRulesSheet';
import { RulesSheet } from '../../game/rules/RulesSheet';
import type { SeatView } from '../../game/table/seats';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { s } from '../../words/sparring';
import { LevelPicker } from './LevelPicker';
import { type Match, match } from './match';
import { nextGame } from './next-game';
import { resultFor } from './scores';

interface Props {
  current: Match;
  played: Played;
  plies: Ply[];
  seats: BySide<SeatView>;
  /** Each is left out while it cannot be done. */
  onTakeBack?: () => void;
  onOfferDraw?: () => void;
}

/** Everything that opens over a game against a bot. */
export function BotSheets(props: Props): VNode {
  const { current, played, plies, seats, onTakeBack, onOfferDraw } = props;
  const { rules, start, moves, side, aid } = current;
  const { ending } = played;
  const bot = opponent(side);
  const hasBegun = moves.length > 0 || start !== null;
  const isUnderWay = hasBegun && !ending;
  // An empty board that was reached by taking back is still a game that does not count.
  const mayRestart = hasBegun || aid !== null;
  const resign = (): void => match.update({ called: 'resignation' });
  return (
    <>
      <GameMenu
        played={played}
        plies={plies}
        seats={{ ...seats, [bot]: { ...seats[bot], character: current.level } }}
        between={
          <>
            {ending ? (
              <>
                <MenuAction label={s('end.rematch')} act={() => nextGame({ side: bot })} />
                <Button onClick={() => openSheet('bots')}>{s('pick.title')}</Button>
              </>
            ) : (
              <MenuAction label={t('menu.new')} act={mayRestart && (() => nextGame())} />
            )}
            <Button onClick={() => openSheet('house')}>{t('house.title')}</Button>
          </>
        }
        switches={<HelpSwitch />}
      >
        {ending ? (
          <MenuAction label={t('game.undo')} act={onTakeBack} />
        ) : (
          <>
            <MenuAction label={t('menu.offerDraw')} act={hasBegun && onOfferDraw} />
            <MenuAction label={t('menu.resign')} act={hasBegun && resign} />
          </>
        )}
      </GameMenu>
      <Sheet name="bots" title={s('pick.title')} wide>
        <LevelPicker
          current={current}
          result={resultFor(side, ending?.outcome)}
          isUnderWay={isUnderWay}
        />
      </Sheet>
      <RulesSheet rules={rules} changeable />
      <HouseRulesSheet
        rules={rules}
        restarts={isUnderWay}
        onChange={(rules) => nextGame({ rules })}
      />
    </>
  );
}
