import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { ReplayAnswer } from '../../base/generated/engine';
import type { Move, View } from '../../base/generated/rules';
import { go, openSheet, usePlace } from '../../base/router';
import { fromQuery, replayLink, reviewLink, toQuery } from '../../game/record/links';
import { cutTo, judged, type Played } from '../../game/record/played';
import { ShareSheet } from '../../game/record/ShareSheet';
import { titleNaming } from '../../game/rules/house-rules';
import { RulesSheet } from '../../game/rules/RulesSheet';
import { moveNumber } from '../../game/table/counting';
import {
  describeEnding,
  describeLastMove,
  isCalledOff,
  type Verdict,
} from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { Stepper } from '../../game/table/Stepper';
import { seatsFor, shortNames } from '../../game/table/seats';
import { Table } from '../../game/table/Table';
import { DamagedGame } from '../../game/trouble/DamagedGame';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { looksWhen } from '../../ui/Piece';
import { useDelay } from '../../ui/useDelay';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/core';
import { replayWords } from '../../words/replay';
import '../../ui/header-corner.css';

const MOVE_MS = 900;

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

function verdictOn({ names, starter, ending }: Played, final: View): Verdict {
  if (ending) return describeEnding(ending, final, names, looksWhen(starter));
  const name = shortNames(names)[final.chooser];
  return { headline: t('end.unfinished'), detail: replayWords('replay.stops', { name }) };
}

function Replaying({ played, views, plies }: { played: Played } & ReplayAnswer): VNode | null {
  const last = plies.length;
  const [at, setAt] = useState(0);
  const [running, setRunning] = useState(true);
  useDelay(MOVE_MS, running && at < last ? () => setAt(at + 1) : null, [at]);

  function show(ply: number, run = false): void {
    setAt(ply);
    setRunning(run);
  }

  const view = views[at];
  if (!view) return null;
  const { names } = played;
  const seats = seatsFor(names, played.starter);
  const verdict = at === last ? verdictOn(played, view) : null;
  return (
    <Table
      title={titleNaming(replayWords('replay.title'), view.rules)}
      view={view}
      seats={seats}
      near="x"
      headline={
        at === 0
          ? replayWords('replay.start')
          : replayWords('replay.at', {
              number: moveNumber(plies, at),
              total: moveNumber(plies, last),
            })
      }
      hint={describeLastMove(view, names)}
      verdict={verdict}
      aside={<MoveList plies={plies} seats={seats} shown={at} onPick={show} />}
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
