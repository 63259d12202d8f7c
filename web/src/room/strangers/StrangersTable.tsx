import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GuestView } from '../../base/generated/party';
import type { BySide, Side } from '../../base/generated/rules';
import { useSignal } from '../../base/signal';
import { MoreButton, RulesButton } from '../../game/table/buttons';
import type { SeatView } from '../../game/table/seats';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { classes } from '../../ui/classes';
import { useDelay } from '../../ui/useDelay';
import { t as core } from '../../words/core';
import { t } from '../../words/strangers';
import type { LiveTable } from '../connection/state';
import { Reactions } from '../party/Reactions';
import { useBalloons } from '../party/useBalloons';
import { useChime } from '../table/attention';
import { PlayedTable } from '../table/PlayedTable';
import { momentOf } from '../table/useMove';
import { nameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { amongStrangers } from './device';
import { rematchNews, Sequel } from './Sequel';
import { isOpening } from './useLeaving';
import './strangers-table.css';

const EMOJI_MS = 3000;
/** More than both may send in that time. */
const MOST_EMOJI = 10;
/** Whoever takes so long over their first move may have walked off. */
const FIRST_MOVE_MS = 10_000;

interface Props {
  table: LiveTable;
  side: Side;
  rival: GuestView;
  onAnother: () => void;
}

/** A game between two snacks, who have only emoji to speak with. */
export function StrangersTable({ table, side, rival, onAnother }: Props): VNode {
  const { room, me } = useVisit();
  const { showsEmoji } = useSignal(amongStrangers);
  const [sent] = useBalloons(MOST_EMOJI, EMOJI_MS);
  const shown = sent.filter(({ guest }) => showsEmoji || guest !== rival.id);
  const heard = shown.find(({ guest }) => guest === rival.id);
  const news = table.ending && rematchNews(me, rival);
  const tab = news === 'wanted' ? t('rematch.tab') : undefined;
  useChime(tab ? { occasion: `rematch ${table.at.game}`, tab } : undefined);
  const [slowAt, setSlowAt] = useState<string | null>(null);
  const awaited = isOpening(table) && table.view.chooser !== side ? momentOf(table.at) : null;
  useDelay(FIRST_MOVE_MS, awaited ? () => setSlowAt(awaited) : null, [awaited]);
  const isSlow = awaited !== null && awaited === slowAt;

  function seats(usual: BySide<SeatView>): BySide<SeatView> {
    const seat = (it: Side): SeatView => {
      const latest = shown.find(({ guest }) => guest === table.seats[it]);
      const face = (
        <>
          {usual[it].face}
          {latest && (
            <span key={latest.id} class="emote" aria-hidden="true">
              {latest.emoji}
            </span>
          )}
        </>
      );
      return { ...usual[it], face, note: it === side ? core('seat.you') : undefined };
    };
    return { x: seat('x'), o: seat('o') };
  }

  const slots = {
    title: t('table.title', { name: nameOf(room, table.seats[side]) }),
    tab,
    you: side,
    seats,
    hint: isSlow ? t('slow') : undefined,
    actions: (
      <div class="emoji-row">
        {isSlow ? <Button onClick={onAnother}>{t('another')}</Button> : <Reactions />}
        <MoreButton />
      </div>
    ),
    remark: news !== 'gone' && <Reactions />,
    afterGame: <Sequel table={table} rival={rival} onAnother={onAnother} />,
    alsoInMenu: <RulesButton />,
    between: false,
    switches: (
      <Choice
        label={t('emoji.show')}
        checked={showsEmoji}
        onChange={(showsEmoji) => amongStrangers.update({ showsEmoji })}
      />
    ),
    sheets: (
      <p class="unseen" aria-live="polite">
        {heard && t('emoji.said', { name: nameOf(room, rival.id), emoji: heard.emoji })}
      </p>
    ),
  };
  return (
    <div class={classes('strangers-table', news && 'with-news')}>
      <PlayedTable table={table} sides={[side]} slots={slots} />
    </div>
  );
}
