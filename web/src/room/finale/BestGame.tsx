import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReply } from '../../base/engine/useReply';
import type { Commentary, Moment } from '../../base/generated/engine';
import { SIDES } from '../../game/board/geometry';
import { describeOutcome } from '../../game/table/describe';
import { shortNames } from '../../game/table/seats';
import { Face } from '../../ui/Face';
import { Name } from '../../ui/Name';
import { looksWhen, Piece } from '../../ui/Piece';
import { ForceGraph } from '../commentary/ForceGraph';
import { describeRemark, replayCaption } from '../commentary/sentences';
import { TurningPoint } from '../commentary/TurningPoint';
import { characterOf } from '../visit/guests';
import { useVisit } from '../visit/visit';
import { playerName, seatOf } from './describe';
import './awards.css';

/** What the engine has to say of the game of the night. */
export function useStory(moment: Moment | null | undefined): Commentary | undefined {
  const game = moment?.game;
  const question = game && { game: { rules: game.rules, moves: game.moves }, ending: game.ending };
  return useReply('commentary', question ?? null)?.answer;
}

/** Replays the game of the night once, and then its players react. */
export function BestGame({ moment, story }: { moment: Moment; story: Commentary }): VNode | null {
  const { room } = useVisit();
  const [ply, setPly] = useState(0);
  const { recap, closing, moods } = story;
  if (!recap) return null;
  const { game, players, gold, moves, ending } = moment.game;
  const names = { x: playerName(room, players.x.guest), o: playerName(room, players.o.guest) };
  const looks = looksWhen(gold === 'x' ? 'gold' : 'blue');
  const isOver = ply === moves.length;
  return (
    <div class="best-game">
      <div class="best-players">
        {SIDES.map((side) => (
          <div key={side}>
            <Face
              character={characterOf(room, seatOf(room, players[side].guest))}
              // Whoever lost it has still played the best game of all.
              mood={!isOver ? 'smile' : moods[side] === 'sad' ? 'wow' : moods[side]}
            />
            <p>
              <Piece look={looks[side]} />
              <Name name={names[side]} among={[names.x, names.o]} />
            </p>
          </div>
        ))}
      </div>
      <TurningPoint recap={recap} looks={looks} onPly={setPly} />
      <p class="best-story">
        {isOver && <strong>{describeOutcome(ending, names)}</strong>}{' '}
        {isOver
          ? closing[0] && describeRemark(closing[0], shortNames(names), game)
          : replayCaption(recap, ply, shortNames(names))}
      </p>
      <ForceGraph recap={recap} names={names} looks={looks} ply={ply} />
    </div>
  );
}
