import type { ComponentChildren, VNode } from 'preact';
import type { BySide, Ply } from '../../base/generated/rules';
import { openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { settings } from '../../base/storage/settings';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { LanguagePicker } from '../../ui/LanguagePicker';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { EarlierGamesSheet } from '../record/EarlierGames';
import type { Played } from '../record/played';
import { ShareSheet } from '../record/ShareSheet';
import { MoveList } from '../table/MoveList';
import type { SeatView } from '../table/seats';

interface Props {
  played: Played;
  plies: Ply[];
  seats: BySide<SeatView>;
  /** Buttons and switches that only this kind of game has. */
  children?: ComponentChildren;
}

/** The sheet `more`, with what every kind of game offers there, and the sheets that it opens. */
export function GameMenu({ played, plies, seats, children }: Props): VNode {
  const { sound } = useSignal(settings);
  return (
    <>
      <Sheet name="more" title={t('game.more')}>
        <div class="menu">
          {children}
          <Choice
            label={t('menu.sound')}
            checked={sound}
            onChange={(sound) => settings.update({ sound })}
          />
          <Button onClick={() => openSheet('moves')}>{t('menu.moves')}</Button>
          <Button onClick={() => openSheet('share')}>{t('game.share')}</Button>
          <Button onClick={() => openSheet('earlier')}>{t('earlier.title')}</Button>
          <a class="button" href="#/">
            {t('app.home')}
          </a>
        </div>
        <LanguagePicker />
      </Sheet>
      <Sheet name="moves" title={t('menu.moves')}>
        <MoveList plies={plies} seats={seats} />
      </Sheet>
      <ShareSheet played={played} />
      <EarlierGamesSheet />
    </>
  );
}
