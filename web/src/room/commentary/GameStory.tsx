import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Commentary, Recap } from '../../base/generated/engine';
import { openSheet } from '../../base/router';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/commentary';
import type { LiveTable } from '../connection/state';
import { looksAt, shortNameOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { ForceGraph } from './ForceGraph';
import { describeRemark, replayCaption, replayTitle } from './sentences';
import { TurningPoint } from './TurningPoint';
import { useCommentary } from './useCommentary';
import './game-story.css';

const MOST_REMARKS = 4;

function useNames({ seats }: LiveTable): { x: string; o: string } {
  const { room } = useVisit();
  return { x: shortNameOf(room, seats.x), o: shortNameOf(room, seats.o) };
}

/** On a phone, once a game is over: a remark about it, which opens its replay. */
export function GameStory({ table }: { table: LiveTable }): VNode | null {
  const names = useNames(table);
  const commentary = useCommentary(table.ending && table.plies.length > 0 ? table : null);
  if (!commentary?.recap) return null;

  // One that was open when the next game began must not open again at that game's end.
  const sheet = `story-${table.at.game}`;
  const title = replayTitle(commentary.recap);
  const [remark] = commentary.closing;
  return (
    <>
      <button type="button" class="story-button" onClick={() => openSheet(sheet)}>
        <span>{remark ? describeRemark(remark, names, table.at.game) : title}</span>
        {remark && <span class="unseen">{title}</span>}
        <svg viewBox="0 0 10 10" aria-hidden="true">
          <path d="M3.8 2.8v4.4L7.4 5z" />
        </svg>
      </button>
      <Sheet name={sheet} title={title}>
        <Story table={table} commentary={commentary} recap={commentary.recap} />
      </Sheet>
    </>
  );
}

interface StoryProps {
  table: LiveTable;
  commentary: Commentary;
  recap: Recap;
}

function Story({ table, commentary, recap }: StoryProps): VNode {
  const [names, looks] = [useNames(table), looksAt(table)];
  const [ply, setPly] = useState(0);
  const [showing, setShowing] = useState(0);
  const remarks = [...commentary.remarks, ...commentary.closing].slice(-MOST_REMARKS);
  return (
    <div class="story">
      <TurningPoint key={showing} recap={recap} looks={looks} onPly={setPly} />
      <p>{replayCaption(recap, ply, names)}</p>
      <ForceGraph recap={recap} names={names} looks={looks} ply={ply} />
      {remarks.length > 0 && (
        <ul>
          {remarks.map((remark) => (
            <li key={`${remark.ply} ${remark.kind}`}>
              <GuestFace guest={table.seats[remark.side]} plain />
              {describeRemark(remark, names, table.at.game)}
            </li>
          ))}
        </ul>
      )}
      <Button onClick={() => setShowing(showing + 1)}>{t('replay.again')}</Button>
    </div>
  );
}
