import type { VNode } from 'preact';
import { Results } from '../finale/Results';
import { FormatDetails } from '../party/formats';
import { Leaders } from '../party/Leaders';
import { Sidelines } from '../party/Sidelines';
import { useVisit } from '../visit/visit';
import { GuestList } from './GuestList';
import { isSeated } from './MainButton';
import { TableList } from './TableList';

/** A party that has begun: where this guest stands, the games, the leaders and who is here. */
export function Happenings(): VNode {
  const visit = useVisit();
  const { party, format } = visit.room;
  const isOver = party.phase === 'over';
  const isParty = party.paced || isOver;
  const hasTeams = format.kind === 'teams';
  return (
    <>
      {!isSeated(visit) && <Sidelines />}
      {isOver && <Results />}
      {(isParty || !isSeated(visit)) && <TableList />}
      {hasTeams && <GuestList />}
      {isParty && <Leaders key={party.number} />}
      <FormatDetails />
      {!hasTeams && <GuestList />}
    </>
  );
}
