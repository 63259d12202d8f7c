import type { VNode } from 'preact';
import { useReply } from '../../base/engine/useReply';
import type { ReplayAnswer } from '../../base/generated/engine';
import type { Move } from '../../base/generated/rules';
import { go, openSheet, usePlace } from '../../base/router';
import { fromQuery, replayLink, reviewLink, toQuery } from '../../game/record/links';
import { cutTo, judged, type Played } from '../../game/record/played';
import { ShareSheet } from '../../game/record/ShareSheet';
import { titleNaming } from '../../game/rules/house-rules';
import { RulesSheet } from '../../game/rules/RulesSheet';
import { isCalledOff } from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { Stepper } from '../../game/table/Stepper';
import { Table } from '../../game/table/Table';
import { DamagedGame } from '../../game/trouble/DamagedGame';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/core';
import { replayWords } from '../../words/replay';
import { useReplay } from './useReplay';
import '../../ui/header-corner.css';

/** Replays the game that the link holds. */
export function Replay(): VNode {
  const played = fromQuery(usePlace().query);
  const reply = useReply('replay', played?.game ?? null);
  if (!played) return <DamagedGame title={t('trouble.link')} />;
  if (reply?.error) {
    const onKeep = (moves: Move[]): void => go(replayLink(cutTo(played, moves)), { replace: true });
    return (
      <DamagedGame
        title={t('trouble.link')}
        error={reply.error}
        moves={played.game.moves}
        onKeep={onKeep}
      />
    );
  }
  if (!reply) return <Waiting title={replayWords('replay.title')} />;
  const { views } = reply.answer;
  const whole = judged(played, views[views.length - 1]);
  return <Replaying key={replayLink(played)} played={whole} {...reply.answer} />;
}

function Replaying({ played, ...answer }: { played: Played } & ReplayAnswer): VNode | null {
  const { at, last, show, table } = useReplay(played, answer);
  if (!table) return null;
  const { view, seats, verdict } = table;
  return (
    <Table
      {...table}
      title={titleNaming(replayWords('replay.title'), view.rules)}
      aside={<MoveList plies={answer.plies} seats={seats} shown={at} onPick={show} />}
      actions={
        <>
          {verdict && (!played.ending || isCalledOff(played.ending)) && (
            <a class="button primary" href={`#/turn?${toQuery({ ...played, ending: null })}`}>
              {replayWords('replay.continue')}
            </a>
          )}
          {verdict && (
            <div class="row">
              <Button onClick={() => show(0, true)}>{replayWords('replay.again')}</Button>
              <a class="button" href={reviewLink(played)}>
                {t('game.review')}
              </a>
              <Button onClick={() => openSheet('share')}>{t('game.share')}</Button>
            </div>
          )}
          <Stepper at={at} last={last} onStep={show} />
        </>
      }
    >
      <button
        type="button"
        class="icon-button header-corner"
        aria-label={t('game.rules')}
        onClick={() => openSheet('rules')}
      >
        <Icon name="question" />
      </button>
      <RulesSheet rules={view.rules} />
      <ShareSheet played={played} />
    </Table>
  );
}
