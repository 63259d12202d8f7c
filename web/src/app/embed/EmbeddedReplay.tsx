import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ReplayAnswer } from '../../base/generated/engine';
import { useSignal } from '../../base/signal';
import { replayLink } from '../../game/record/links';
import type { Played } from '../../game/record/played';
import { Stepper } from '../../game/table/Stepper';
import { shortNames } from '../../game/table/seats';
import { type Playhead, useReplay } from '../../play/replay/useReplay';
import { Button } from '../../ui/Button';
import { embedWords } from '../../words/embed';
import { replayWords } from '../../words/replay';
import { t as sharing } from '../../words/sharing';
import { EmbeddedTable } from './EmbeddedTable';
import { isInSight } from './sight';

interface Props {
  played: Played;
  answer: ReplayAnswer;
  opensAt: number | undefined;
}

/** For a reader who wants no movement, it stands at the end. */
function opening(at: number | undefined, last: number): Playhead {
  const isStill = at !== undefined || matchMedia('(prefers-reduced-motion: reduce)').matches;
  return isStill ? { at: at ?? last, running: false } : { at: 0, running: true };
}

/** A game that plays itself once, while it is in sight. */
export function EmbeddedReplay({ played, answer, opensAt }: Props): VNode | null {
  const [isTouched, setTouched] = useState(false);
  const isHeld = !useSignal(isInSight) && !isTouched;
  const first = opening(opensAt, answer.plies.length);
  const { at, last, running, show, table } = useReplay(played, answer, first, isHeld);
  if (!table) return null;

  function step(to: number, runs = false): void {
    setTouched(true);
    show(to, runs);
  }
  const toPlay = at === last ? replayWords('replay.again') : embedWords('play');
  return (
    <EmbeddedTable
      {...table}
      title={sharing('picture.players', shortNames(played.names))}
      link={replayLink(played)}
      // A screen reader may be in the middle of the post.
      quiet={!isTouched}
      actions={
        last > 0 && (
          <Stepper at={at} last={last} onStep={step}>
            <Button
              label={running ? embedWords('pause') : toPlay}
              onClick={() => step(at === last ? 0 : at, !running)}
            >
              <svg class="icon embed-play" viewBox="0 0 24 24" aria-hidden="true">
                <path d={running ? 'M7 6h2v12H7zM15 6h2v12h-2z' : 'M8 6l10 6-10 6z'} />
              </svg>
            </Button>
          </Stepper>
        )
      }
    />
  );
}
