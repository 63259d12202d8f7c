import type { VNode } from 'preact';
import type { Review } from '../../base/generated/engine';
import type { BySide, Ply, View } from '../../base/generated/rules';
import { go, goBack, openSheet } from '../../base/router';
import { Board } from '../../game/board/Board';
import { analysisLink } from '../../game/record/links';
import type { Played } from '../../game/record/played';
import { titleUnder } from '../../game/rules/house-rules';
import { MoveList } from '../../game/table/MoveList';
import { Stage } from '../../game/table/Stage';
import { Stepper } from '../../game/table/Stepper';
import { looksOf, namesOf, type SeatView } from '../../game/table/seats';
import '../../ui/header-corner.css';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Piece } from '../../ui/Piece';
import { Unbroken } from '../../ui/Unbroken';
import { sentences } from '../../words/joining';
import { t } from '../../words/review';
import { Mistakes } from './Mistakes';
import { describeSight, type Page } from './page';
import { notesOf } from './reasons';
import { ShareCorner } from './ShareCorner';
import { Strip } from './Strip';
import { keySpot, type Spot, spotAt, spotLink } from './spot';

interface Props {
  played: Played;
  review: Review;
  plies: Ply[];
  seats: BySide<SeatView>;
  spot: Spot;
  page: Page;
  /** What the board shows. */
  view: View;
}

/** One move of a review: the board with its shapes, the reason in words, and the ways on. */
export function Lesson(props: Props): VNode {
  const { played, review, plies, seats, spot, page, view } = props;
  const names = namesOf(seats);
  const looks = looksOf(seats);
  const move = review.moves[spot.at - 1];
  // It rates the first reason, and would mislead beside a second that is harder to see.
  const isRated = move?.mistake && page.win === move.why?.reasons[0];
  const sight = isRated && move.why && describeSight(move.why);
  const show = (at: number): void => turnTo(played, spotAt(review, at));
  return (
    <Stage
      title={titleUnder(t('title'), view.rules)}
      class="review"
      ply={spot.at}
      announcement={sentences(page.headline, page.byline, sight, page.text)}
      far={
        <div class="review-title">
          <h2>{page.headline}</h2>
          <p>
            {move && <Piece look={looks[move.chooser]} />}
            <span class="one-line">{page.byline}</span>
          </p>
        </div>
      }
      board={
        <Board
          {...view}
          last={spot.better ? null : view.last}
          names={names}
          looks={looks}
          selected={null}
          onSelect={() => {}}
          drawings={page.drawings}
          notes={page.win && notesOf(page.win)}
        />
      }
      aside={
        <div class="review-lists">
          <Mistakes review={review} seats={seats} at={spot.at} onPick={show} />
          <MoveList plies={plies} seats={seats} shown={spot.at} onPick={show} />
        </div>
      }
      near={
        <>
          <div class="reason">
            <p>
              <Unbroken text={page.text} />
            </p>
            <div class="reason-notes">
              {sight && <span class={`sight ${move.why?.sight}`}>{sight}</span>}
              {page.win && page.win.line.length > 1 && (
                <button type="button" class="show-how" onClick={() => openSheet('watch')}>
                  {t('do.watch')}
                  <Icon name="next" />
                </button>
              )}
            </div>
          </div>
          <div class="actions stack">
            <div class="timeline">
              <Stepper at={spot.at} last={plies.length} onStep={show} />
              <Strip review={review} names={names} looks={looks} at={spot.at} onPick={show} />
            </div>
            <Actions {...props} />
          </div>
        </>
      }
    >
      <ShareCorner played={played} />
      <button
        type="button"
        class="icon-button header-corner"
        aria-label={t('leave')}
        onClick={goBack}
      >
        <Icon name="close" />
      </button>
    </Stage>
  );
}

function turnTo(played: Played, spot: Spot): void {
  go(spotLink(played, spot), { replace: true });
}

function Actions({ played, review, spot, page }: Props): VNode {
  const key = keySpot(review);
  return (
    <div class="row review-actions">
      {review.moves[spot.at - 1]?.why ? (
        <>
          <Button onClick={() => turnTo(played, { ...spot, better: !spot.better })}>
            {t(spot.better ? 'do.played' : 'do.better')}
          </Button>
          <Button primary onClick={() => openSheet('retry')}>
            {t('do.retry')}
          </Button>
        </>
      ) : (
        key && (
          <Button onClick={() => turnTo(played, key)}>
            {t(review.deciding === null ? 'do.better' : 'do.turn')}
          </Button>
        )
      )}
      <a class="button" href={analysisLink(played, page.shown)}>
        {t('do.analyze')}
      </a>
    </div>
  );
}
