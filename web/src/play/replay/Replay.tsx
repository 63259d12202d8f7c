import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { ReplayAnswer } from '../../base/generated/engine';
import type { Move } from '../../base/generated/rules';
import { go, openSheet, usePlace } from '../../base/router';
import { cutTo, fromQuery, type Played, replayLink, reviewLink } from '../../game/record/played';
import { ShareSheet } from '../../game/record/ShareSheet';
import { titleUnder } from '../../game/rules/house-rules';
import { moveNumber } from '../../game/table/counting';
import { describeEnding, describeLastMove, endingOf } from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { Stepper } from '../../game/table/Stepper';
import { seatsFor } from '../../game/table/seats';
import { Table } from '../../game/table/Table';
import { DamagedGame } from '../../game/trouble/DamagedGame';
import { Button } from '../../ui/Button';
import { looksWhen } from '../../ui/Piece';
import { useDelay } from '../../ui/useDelay';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/core';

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
  if (!reply) return <Waiting title={t('replay.title')} />;
  return <Replaying key={replayLink(played)} played={played} {...reply.answer} />;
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
  const final = views[last];
  if (!view || !final) return null;
  const { names } = played;
  const looks = looksWhen(played.starter);
  const seats = seatsFor(names, played.starter);
  // The board has the last word, and a link cannot claim a goal that is not on it.
  const claimed = played.ending?.termination === 'goal' ? null : played.ending;
  const ending = endingOf(final) ?? claimed;
  const verdict = at === last && ending ? describeEnding(ending, view, names, looks) : null;
  return (
    <Table
      title={titleUnder(t('replay.title'), view.rules)}
      view={view}
      seats={seats}
      near="x"
      headline={
        at === 0
          ? t('replay.start')
          : t('replay.at', { number: moveNumber(plies, at), total: moveNumber(plies, last) })
      }
      hint={describeLastMove(view, names)}
      verdict={verdict}
      aside={<MoveList plies={plies} seats={seats} shown={at} onPick={show} />}
      actions={
        <>
          {verdict && (
            <div class="row">
              <Button onClick={() => show(0, true)}>{t('replay.again')}</Button>
              <a class="button" href={reviewLink({ ...played, ending })}>
                {t('game.review')}
              </a>
              <Button onClick={() => openSheet('share')}>{t('game.share')}</Button>
            </div>
          )}
          <Stepper at={at} last={last} onStep={show} />
        </>
      }
    >
      <ShareSheet played={{ ...played, ending }} />
    </Table>
  );
}
