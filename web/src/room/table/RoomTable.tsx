import type { ComponentChildren, VNode } from 'preact';
import type { RoomView } from '../../base/generated/party';
import type { Side } from '../../base/generated/rules';
import { go } from '../../base/router';
import { opponent } from '../../game/board/geometry';
import { GameMenu } from '../../game/menu/GameMenu';
import { reviewLink } from '../../game/record/links';
import { titleUnder } from '../../game/rules/house-rules';
import { RulesSheet } from '../../game/rules/RulesSheet';
import { MoreButton } from '../../game/table/buttons';
import { MoveList } from '../../game/table/MoveList';
import { Table, type TableProps } from '../../game/table/Table';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { t as core } from '../../words/core';
import { t } from '../../words/room';
import { GameStory } from '../commentary/GameStory';
import type { LiveTable } from '../connection/state';
import { mayResume, ResumeButton } from '../party/ResumeButton';
import { describeScore } from '../party/score';
import { situationOf } from '../party/situation';
import { lobbyLink } from '../visit/places';
import { useVisit, type Visit } from '../visit/visit';
import { AfterGameAction } from './AfterGameAction';
import { summonsOf } from './attention';
import { helpAt } from './help';
import { LobbyButton } from './LobbyButton';
import { SeatNews, TimeToDraw } from './SeatNews';
import type { Slots } from './slots';
import { Teammates, TeamsSheet } from './Teams';
import { playedAt } from './useKeptGames';
import { useSeats } from './useSeats';
import { verdictAt } from './verdict';
import './room-table.css';

type Passed = 'headline' | 'hint' | 'busy' | 'onMove' | 'refusal' | 'drawings' | 'notes';

interface Props extends Pick<TableProps, Passed | 'actions'> {
  table: LiveTable;
  /** Replaces the table's own. */
  view?: TableProps['view'];
  /** The side that this device is on, if any. */
  side?: Side;
  /** More buttons for the menu. */
  menu?: ComponentChildren;
  slots?: Slots;
}

/** What a game in a room looks like to players, voters and spectators alike. */
export function RoomTable({ table, side, menu, actions, slots = {}, ...passed }: Props): VNode {
  const visit = useVisit();
  const { room, you } = visit;
  const { ending, plies, view } = table;
  const played = playedAt(room, table);
  const usualSeats = useSeats(table, (it) => <SeatNews table={table} side={it} />);
  const seats = slots.seats?.(usualSeats) ?? usualSeats;
  const winner = ending?.outcome.result === 'win' ? ending.outcome.winner : undefined;
  const verdict = verdictAt(room, table, slots.you);
  // A review leaves the room, and in a party that would mean missing the next call.
  const mayReview = !room.party.paced && plies.length > 0;
  const hasTeams = room.format.kind === 'teams';
  const liveActions = mayResume(visit) ? (
    <div class="row call">
      <ResumeButton />
      <MoreButton />
    </div>
  ) : (
    actions
  );
  const afterGame = slots.afterGame ?? (
    <>
      {mayResume(visit) ? <ResumeButton /> : <AfterGameAction table={table} />}
      <div class={classes('row', mayReview && 'after-game')}>
        {mayReview && (
          <a class="button" href={reviewLink(played)}>
            {core('game.review')}
          </a>
        )}
        <LobbyButton />
        <MoreButton />
      </div>
    </>
  );

  return (
    <div
      class={classes('room-table', hasTeams && 'team-table', passed.onMove && !ending && 'my-turn')}
    >
      <Table
        {...passed}
        view={slots.view ?? passed.view ?? view}
        headline={slots.headline ?? passed.headline}
        hint={slots.hint ?? passed.hint}
        title={slots.title ?? titleAt(room, table)}
        tab={slots.tab ?? summonsOf(visit)?.tab}
        {...helpAt(visit, table)}
        you={slots.you}
        seats={seats}
        near={side ?? table.gold}
        verdict={verdict && { ...verdict, score: describeSequel(visit) }}
        lost={side && winner === opponent(side)}
        remark={slots.remark ?? <GameStory table={table} />}
        aside={<MoveList plies={plies} seats={seats} />}
        actions={
          ending ? (
            afterGame
          ) : (
            <>
              {hasTeams && <Teammates table={table} />}
              {liveActions}
            </>
          )
        }
      >
        <TimeToDraw table={table} />
        <GameMenu
          played={played}
          plies={plies}
          seats={seats}
          between={
            slots.between ?? (
              <Button onClick={() => go(lobbyLink(room.code), { replace: true })}>
                {t(you.role ? 'lobby.hostTitle' : 'game.lobby')}
              </Button>
            )
          }
          switches={slots.switches}
        >
          {slots.menu ?? menu}
          {slots.alsoInMenu}
        </GameMenu>
        <RulesSheet rules={view.rules} />
        {hasTeams && <TeamsSheet table={table} />}
        {slots.sheets}
      </Table>
    </div>
  );
}

/** The line under a finished game: the running score, or where this guest now stands. */
function describeSequel(visit: Visit): string | undefined {
  const { score, paced } = visit.room.party;
  if (score) return describeScore(visit.room, score);
  return paced ? situationOf(visit).headline : undefined;
}

function titleAt(room: RoomView, { id, view }: LiveTable): string {
  const place = t(room.party.one_table ? 'room.title' : 'room.table', {
    code: room.code,
    table: id,
  });
  const title = titleUnder(place, view.rules);
  return room.settings.help ? t('game.helped', { title }) : title;
}
