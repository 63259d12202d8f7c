// The buttons under a pair's board, where they are not those of any other game.

import type { VNode } from 'preact';
import type { GuestView } from '../../base/generated/party';
import { openSheet } from '../../base/router';
import { AfterGame } from '../../game/menu/AfterGame';
import { MoreButton } from '../../game/table/buttons';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { t as core } from '../../words/core';
import { t } from '../../words/pair';
import type { LiveTable } from '../connection/state';
import { AfterGameAction } from '../table/AfterGameAction';
import { playedAt } from '../table/useKeptGames';
import { shortNameOf, sideAt } from '../visit/guests';
import { wantsRematch } from '../visit/rival';
import { useVisit } from '../visit/visit';
import { InviteLink } from './leaving';
import { SendButton } from './link';

/** One wide button, and the usual ones made small beside it. */
export function CallRow({ table, children }: { table: LiveTable; children: VNode }): VNode {
  const { you, act } = useVisit();
  const { at, offer, plies } = table;
  const hasMoved = plies.some(({ chooser }) => chooser === sideAt(table, you.guest));
  return (
    <div class="row pair-call">
      {children}
      {hasMoved ? (
        <Button
          label={core('game.undo')}
          disabled={offer !== null}
          onClick={() => act({ type: 'offer', at, kind: 'take_back' })}
        >
          <Icon name="undo" />
        </Button>
      ) : (
        <Button label={core('game.rules')} onClick={() => openSheet('rules')}>
          <Icon name="question" />
        </Button>
      )}
      <MoreButton />
    </div>
  );
}

export function ProposalButton({ name }: { name: string }): VNode {
  return (
    <div class="urgent proposal-button">
      <Button onClick={() => openSheet('terms')}>{t('proposal.theirs', { name })}</Button>
    </div>
  );
}

export function AfterPairGame({ table, rival }: { table: LiveTable; rival: GuestView }): VNode {
  const { room, me } = useVisit();
  const name = shortNameOf(room, rival.id);
  function next(): VNode {
    if (rival.departure) return <InviteLink />;
    if (rival.present || !wantsRematch(me)) return <AfterGameAction table={table} />;
    return <SendButton primary label={t('link.remindRematch', { name })} />;
  }
  return <AfterGame played={playedAt(room, table)}>{next()}</AfterGame>;
}
