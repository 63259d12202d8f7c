import type { ComponentChildren, VNode } from 'preact';
import type { BySide, Ply } from '../../base/generated/rules';
import { openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { settings } from '../../base/storage/settings';
import { Button } from '../../ui/Button';
import { CellGroup } from '../../ui/CellGroup';
import { Choice } from '../../ui/Choice';
import { Icon } from '../../ui/Icon';
import { LanguagePicker } from '../../ui/LanguagePicker';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { EarlierGamesSheet } from '../record/EarlierGames';
import type { Played } from '../record/played';
import { ShareSheet } from '../record/ShareSheet';
import { MoveList } from '../table/MoveList';
import type { SeatView } from '../table/seats';
import './game-menu.css';

interface Props {
  played: Played;
  plies: Ply[];
  seats: BySide<SeatView>;
  /** This kind of game's own buttons for the game on the board, such as Resign. */
  children?: ComponentChildren;
  /** Its buttons for what lasts from one game to the next. */
  between?: ComponentChildren;
  /** Its settings, which this device keeps. */
  switches?: ComponentChildren;
}

/** The sheet `more`, with what every kind of game offers there, and the sheets that it opens. */
export function GameMenu({ played, plies, seats, children, between, switches }: Props): VNode {
  const { sound } = useSignal(settings);
  return (
    <>
      <Sheet name="more" title={t('game.more')} wide>
        <div class="game-menu">
          <CellGroup title={t('menu.game')}>
            {children}
            <Button onClick={() => openSheet('moves')}>{t('menu.moves')}</Button>
            <Button onClick={() => openSheet('share')}>{t('game.share')}</Button>
          </CellGroup>
          <CellGroup title={t('menu.between')}>
            {between}
            <Button onClick={() => openSheet('earlier')}>{t('earlier.title')}</Button>
          </CellGroup>
          <CellGroup title={t('menu.device')}>
            {switches}
            <Choice
              label={t('menu.sound')}
              checked={sound}
              onChange={(sound) => settings.update({ sound })}
            />
          </CellGroup>
        </div>
        <div class="menu-foot">
          <a class="button" href="#/">
            <Icon name="home" />
            {t('app.home')}
          </a>
          <LanguagePicker />
        </div>
      </Sheet>
      <Sheet name="moves" title={t('menu.moves')}>
        <MoveList plies={plies} seats={seats} />
      </Sheet>
      <ShareSheet played={played} seats={seats} />
      <EarlierGamesSheet />
    </>
  );
}
