import type { VNode } from 'preact';
import { titleUnder } from '../../game/rules/house-rules';
import { describeFormat } from '../party/formats';
import { AfterGameAction } from '../table/AfterGameAction';
import { sidesPlayedHere } from '../visit/sides-played';
import { useVisit } from '../visit/visit';
import { GuestLine } from '../widgets/GuestName';
import { calledGuests, isCall, RollCall } from './Calls';
import { stagingOf } from './formats';
import { JoinCorner } from './JoinCorner';
import { Mention } from './Mention';
import { OtherTables, WinningShapes } from './OtherTables';
import type { Show } from './useShow';
import { Ballot } from './Voting';
import './wings.css';

/** The names of a call that fit above a recap, above the standings, and in their place. */
const NAMES = { overRecap: 6, overStanding: 4, most: 14 };

interface Props extends Show {
  /** The story of the finished game on the board, which takes the place of the standings. */
  recap: VNode | null | undefined;
}

/** The column beside the board. What somebody has to do comes first, even during a replay. */
export function Wings({ featured, elsewhere, recap }: Props): VNode {
  const visit = useVisit();
  const { room, tables } = visit;
  const { title, standing } = stagingOf(room);
  const isOn = room.party.phase === 'playing';
  const called = isOn && !(featured && isCall(featured.table)) ? calledGuests(visit).length : 0;
  const polled = isOn ? tables.find(({ poll }) => poll) : undefined;
  const others = tables.filter(
    (it) => it.at.game !== featured?.table.at.game && !it.ending && !isCall(it),
  );

  const rematched = room.party.paced
    ? undefined
    : tables.find((it) => it.ending && sidesPlayedHere(visit, it).length > 0);

  function notice(): VNode | null {
    if (called > 0) return <RollCall most={recap ? NAMES.overRecap : NAMES.most} />;
    if (polled?.poll) return <Ballot table={polled} poll={polled.poll} />;
    if (rematched) return <AfterGameAction table={rematched} />;
    if (recap) return null;
    return others.length > 0 ? <OtherTables tables={others} /> : <WinningShapes />;
  }

  const top = notice();
  return (
    <div class="wings">
      <header>
        <h2>
          <GuestLine text={titleUnder(title || describeFormat(room), room.chosen_rules)} />
        </h2>
      </header>
      {top && <div class="wings-top">{top}</div>}
      <div class="wings-middle">{recap ?? (called <= NAMES.overStanding && standing)}</div>
      {!recap && <Mention featured={featured} elsewhere={elsewhere} />}
      {!room.pair && <JoinCorner />}
    </div>
  );
}
