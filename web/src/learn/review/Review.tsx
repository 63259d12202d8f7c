import type { VNode } from 'preact';
import { useReply } from '../../base/engine/useReply';
import type { ReplayAnswer, Review as Verdicts } from '../../base/generated/engine';
import type { Move, Side } from '../../base/generated/rules';
import { go, usePlace } from '../../base/router';
import { fromQuery, reviewLink } from '../../game/record/links';
import { cutTo, judged, type Played, toRecord } from '../../game/record/played';
import { seatsFor } from '../../game/table/seats';
import { DamagedGame } from '../../game/trouble/DamagedGame';
import { useAnalysisNoted } from '../../play/bots/useAnalysisNoted';
import { Waiting } from '../../ui/Waiting';
import { t as core } from '../../words/core';
import { shortName } from '../../words/names';
import { t } from '../../words/review';
import { BestPlay } from './BestPlay';
import { Lesson } from './Lesson';
import { pageAt } from './page';
import { Retry } from './Retry';
import { spotIn } from './spot';
import './review.css';

/** Reviews the game that the link holds. */
export function Review(): VNode {
  const linked = fromQuery(usePlace().query);
  const replay = useReply('replay', linked?.game ?? null);
  const views = replay?.answer?.views;
  const played = linked && judged(linked, views?.[views.length - 1]);
  const review = useReply(
    'review',
    played && views ? { game: played.game, outcome: toRecord(played).outcome } : null,
  );

  useAnalysisNoted(views?.[views.length - 1]);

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
  return <Reviewing played={played} review={review.answer} {...replay.answer} />;
}

type Props = { played: Played; review: Verdicts } & ReplayAnswer;

/** The inner views are history entries, as sheets are, so that Back returns to the lesson. */
function Reviewing({ played, review, views, plies }: Props): VNode | null {
  const { query, sheet } = usePlace();
  const spot = spotIn(query, review);
  const view = views[spot.at];
  if (!view) return null;

  const name = (side: Side): string => shortName(played.names[side], Object.values(played.names));
  const names = { x: name('x'), o: name('o') };
  const seats = seatsFor(names, played.starter);
  const page = pageAt(review, spot, view, { ...played, names });
  const move = review.moves[spot.at - 1];
  const before = { rules: view.rules, start: views[spot.at - 1]?.position, moves: [] };
  if (sheet === 'watch' && page.win) return <BestPlay from={before} win={page.win} seats={seats} />;
  if (sheet === 'retry' && move) {
    return <Retry from={{ ...played, game: before }} move={move} seats={seats} />;
  }
  return (
    <Lesson {...{ played, review, plies, seats, spot, page }} view={views[page.shown] ?? view} />
  );
}
