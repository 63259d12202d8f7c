import type { VNode } from 'preact';
import type { View } from '../../base/generated/rules';
import { openSheet } from '../../base/router';
import { AfterGame } from '../../game/menu/AfterGame';
import { drawHint } from '../../game/menu/at-one-device';
import { reviewLink } from '../../game/record/links';
import { MoreButton, RulesButton } from '../../game/table/buttons';
import { Button } from '../../ui/Button';
import { otherLook } from '../../ui/Piece';
import { t } from '../../words/core';
import { w } from '../../words/link';
import { nameIn } from './describe';
import { proceed } from './memory';
import { canTakeBack, drawn, playedIn, rematchOf, type Turn, takenBack } from './turn';

interface Props {
  turn: Turn;
  view: View;
  isYourMove: boolean;
  /** Whether the engine has had its word on the last move. */
  isSettled: boolean;
  send: () => void;
}

function TakeBack({ turn }: { turn: Turn }): VNode {
  return <Button onClick={() => proceed(takenBack(turn))}>{t('game.undo')}</Button>;
}

/** The one thing besides a move that is most likely wanted. */
function BesideMove({ turn, view }: Pick<Props, 'turn' | 'view'>): VNode | null {
  const { you, offer } = turn;
  if (canTakeBack(turn)) return <TakeBack turn={turn} />;
  if (offer === otherLook(you))
    return <Button onClick={() => proceed(drawn(turn))}>{w('draw.accept')}</Button>;
  if (!offer && drawHint(view, playedIn(turn).names))
    return <Button onClick={() => proceed({ ...turn, offer: you })}>{t('game.draw')}</Button>;
  if (turn.names[you]) return null;
  return <Button onClick={() => openSheet('names')}>{w('names.yours')}</Button>;
}

function AfterEnd({ turn, send }: Pick<Props, 'turn' | 'send'>): VNode {
  const played = playedIn(turn);
  if (turn.stage !== 'unsent') {
    const name = nameIn(turn, otherLook(turn.starter));
    return (
      <AfterGame played={played}>
        <Button primary onClick={() => proceed(rematchOf(turn))}>
          <span class="one-line">{t('end.again', { name })}</span>
        </Button>
      </AfterGame>
    );
  }
  return (
    <>
      <Button primary onClick={send}>
        <span class="one-line">{w('sendResult')}</span>
      </Button>
      <div class="row after-game">
        <a class="button" href={reviewLink(played)}>
          {t('game.review')}
        </a>
        <TakeBack turn={turn} />
        <MoreButton />
      </div>
    </>
  );
}

export function TurnActions({ turn, view, isYourMove, isSettled, send }: Props): VNode {
  if (turn.ending) return <AfterEnd turn={turn} send={send} />;
  return (
    <div class="row link-actions">
      {isYourMove ? (
        <>
          <BesideMove turn={turn} view={view} />
          <RulesButton />
        </>
      ) : turn.stage === 'sent' ? (
        <>
          <Button onClick={() => openSheet('link')}>{w('sendAgain')}</Button>
          <Button onClick={() => openSheet('paste')}>{w('paste.reply')}</Button>
        </>
      ) : (
        <>
          {canTakeBack(turn) && <TakeBack turn={turn} />}
          <Button primary disabled={!isSettled} onClick={send}>
            {w('send')}
          </Button>
        </>
      )}
      <MoreButton />
    </div>
  );
}
