import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BySide, Ply } from '../../base/generated/rules';
import { closeSheetThen, go, openSheet } from '../../base/router';
import { GameMenu } from '../../game/menu/GameMenu';
import { MenuAction } from '../../game/menu/MenuAction';
import { RulesSheet } from '../../game/rules/RulesSheet';
import type { SeatView } from '../../game/table/seats';
import { Button } from '../../ui/Button';
import { otherLook } from '../../ui/Piece';
import { askFirst } from '../../ui/question';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { w } from '../../words/link';
import { nameIn } from './describe';
import { LinkSheet } from './LinkSheet';
import { proceed } from './memory';
import { keptNames, NameFields } from './NameFields';
import { PasteSheet } from './PasteSheet';
import { canTakeBack, drawn, playedIn, resigned, switched, type Turn, takenBack } from './turn';
import type { Sender } from './useSending';

interface Props {
  turn: Turn;
  isYourMove: boolean;
  plies: Ply[];
  seats: BySide<SeatView>;
  sender: Sender;
}

/** Words travel with a move, so that two links never cross. */
function WordActions({ turn, isYourMove }: Pick<Props, 'turn' | 'isYourMove'>): VNode {
  const { you, offer } = turn;
  const isOpen = turn.stage !== 'sent' && (isYourMove || turn.drafted > 0);
  const action = (label: string, next: Turn): VNode => (
    <MenuAction label={label} act={isOpen && (() => proceed(next))} />
  );
  return (
    <>
      {offer === otherLook(you)
        ? action(w('draw.accept'), drawn(turn))
        : action(offer ? w('draw.withdraw') : t('menu.offerDraw'), {
            ...turn,
            offer: offer ? null : you,
          })}
      {action(t('menu.resign'), resigned(turn))}
    </>
  );
}

function Names({ turn }: { turn: Turn }): VNode {
  const [names, setNames] = useState(turn.names);
  function onSubmit(event: Event): void {
    event.preventDefault();
    closeSheetThen(() => proceed({ ...turn, names: keptNames(names, turn.you) }));
  }
  return (
    <form class="stack" onSubmit={onSubmit}>
      <NameFields id={turn.id} you={turn.you} names={names} onChange={setNames} />
      <button type="submit" class="button primary">
        {t('app.ok')}
      </button>
    </form>
  );
}

/** Everything that opens over a game by link. */
export function TurnSheets({ turn, isYourMove, plies, seats, sender }: Props): VNode {
  const name = nameIn(turn, otherLook(turn.you));
  const isSent = turn.stage === 'sent';
  const change = { title: w('change.title'), text: w('change.text', { name }) };
  const unsend = (): unknown =>
    askFirst({ ...change, action: t('game.undo') }, () => proceed(takenBack(turn)));
  return (
    <>
      <GameMenu
        played={playedIn(turn)}
        plies={plies}
        seats={seats}
        between={
          <>
            <Button onClick={() => openSheet('names')}>{w('names.title')}</Button>
            <MenuAction label={w('playAs', { name })} act={() => proceed(switched(turn))} />
            <MenuAction label={t('menu.new')} act={() => go('#/turn')} />
          </>
        }
      >
        {isSent && canTakeBack(turn) && <MenuAction label={t('game.undo')} act={unsend} />}
        {!isSent && !turn.ending && <WordActions turn={turn} isYourMove={isYourMove} />}
        {!isYourMove && <Button onClick={() => openSheet('link')}>{w('link.title')}</Button>}
        <Button onClick={() => openSheet('paste')}>{w('paste.title')}</Button>
        {!isYourMove && <Button onClick={() => openSheet('rules')}>{t('game.rules')}</Button>}
      </GameMenu>
      <Sheet name="names" title={w('names.title')}>
        <Names turn={turn} />
      </Sheet>
      <LinkSheet sender={sender} />
      <PasteSheet />
      <RulesSheet rules={turn.game.rules} />
    </>
  );
}
