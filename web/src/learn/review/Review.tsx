import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { GameSpec, ReplayAnswer, Review as Verdicts } from '../../base/generated/engine';
import type { Move } from '../../base/generated/rules';
import { go, usePlace } from '../../base/router';
import { cutTo, fromQuery, type Played, reviewLink } from '../../game/record/played';
import { seatsFor } from '../../game/table/seats';
import { DamagedGame } from '../../game/trouble/DamagedGame';
import { Waiting } from '../../ui/Waiting';
import { t as core } from '../../words/core';
import { shortName } from '../../words/names';
import { t } from '../../words/review';
import { BestPlay } from './BestPlay';
import { Lesson } from './Lesson';
import { pageAt, turningPoint } from './page';
import { Retry } from './Retry';
import './review.css';

/** Reviews the game that the link holds. */
export function Review(): VNode {
  const played = fromQuery(usePlace().query);
  const replay = useReply('replay', played?.game ?? null);
  // The board has the last word, and a link cannot claim a goal that is not on it.
  const isClaimed =
    !replay?.answer?.views.at(-1)?.outcome && played?.ending?.termination !== 'goal';
  const outcome = isClaimed ? played?.ending?.outcome : undefined;
  const review = useReply(
    'review',
    played && replay?.answer ? { game: played.game, outcome } : null,
  );

  if (!played) return <DamagedGame title={core('trouble.link')} />;
  const error = replay?.error ?? review?.error;
  if (error) {
    const onKeep = (moves: Move[]): void => go(reviewLink(cutTo(played, moves)), { replace: true });
    return (
      <DamagedGame
        title={core('trouble.link')}
        error={error}
        moves={played.game.moves}
        onKeep={onKeep}
      />
    );
  }
  if (!replay?.answer || !review?.answer) return <Waiting title={t('title')} />;
  return (
    <Reviewing key={reviewLink(played)} played={played} review={review.answer} {...replay.answer} />
  );
}

type Props = { played: Played; review: Verdicts } & ReplayAnswer;

function Reviewing({ played, review, views, plies }: Props): VNode | null {
  const [spot, setSpot] = useState(() => turningPoint(review));
  const [detour, setDetour] = useState<'watch' | 'retry' | null>(null);
  const view = views[spot.at];
  if (!view) return null;

  const names = { x: shortName(played.names.x), o: shortName(played.names.o) };

  const seats = seatsFor(names, played.starter);
  const page = pageAt(review, spot, view, names);
  const move = review.moves[spot.at - 1];
  const before: GameSpec = { rules: view.rules, start: views[spot.at - 1]?.position, moves: [] };
  const onBack = (): void => setDetour(null);
  if (detour === 'watch' && page.win) {
    return <BestPlay from={before} win={page.win} seats={seats} onBack={onBack} />;
  }
  if (detour === 'retry' && move) {
    return <Retry from={before} side={move.chooser} seats={seats} onBack={onBack} />;
  }
  return (
    <Lesson
      {...{ review, plies, seats, spot, page }}
      game={played.game}
      view={views[page.shown] ?? view}
      onSpot={setSpot}
      onDetour={setDetour}
    />
  );
}
