//! How a team chooses its moves, in any format that seats one.

use super::Format;
use crate::guest::Guest;
use crate::results::Event;
use crate::seating::Seating;
use crate::table::Poll;
use crate::{Command, GuestId, GuestKind, Millis, Refusal, TableId};

/// Everybody is at the one table.
pub(super) const TABLE: TableId = TableId(1);
/// The time to see the votes once everybody has cast theirs.
const LAST_LOOK: Millis = 1_000;

/// Whether a poll waits for them.
pub(super) fn is_voter(guest: &Guest) -> bool {
    guest.kind == GuestKind::Phone && guest.wants_to_play()
}

pub(super) fn vote(
    format: &dyn Format,
    by: GuestId,
    command: &Command,
    seating: &mut Seating,
) -> Result<(), Refusal> {
    let Command::Vote { at, played } = *command else { return Err(Refusal::WrongFormat) };
    if !seating.guests.wants_to_play(by) {
        return Err(Refusal::Watching);
    }
    let table = seating.tables.first_mut().ok_or(Refusal::Stale)?;
    table.check(at)?;
    let is_theirs = format.team_of(by) == Some(table.seats[table.chooser()]);
    let poll = table.poll.as_mut().filter(|_| is_theirs).ok_or(Refusal::NotYourTurn)?;
    table.board.position().play(played).map_err(|reason| Refusal::IllegalMove { reason })?;
    poll.cast(by, played)?;
    table.changed = true;
    Ok(())
}

/// Plays the leading move once the time is up, and keeps a poll open while it is a team's turn.
pub(super) fn run_poll(format: &dyn Format, seating: &mut Seating, now: Millis) {
    close_poll(seating, now);
    keep_poll(format, seating, now);
}

/// A team never plays a move that nobody chose.
fn close_poll(seating: &mut Seating, now: Millis) -> Option<()> {
    let table = seating.tables.first_mut()?;
    let poll = table.poll.take_if(|poll| poll.timer.is_up(now))?;
    let (at, team) = (table.at(), table.seats[table.chooser()]);
    let leader = poll.count().into_iter().next()?;
    seating.play(team, at, leader.played, now).ok()?;
    seating.record(Event::Vote(leader.guests));
    Some(())
}

fn keep_poll(format: &dyn Format, seating: &mut Seating, now: Millis) -> Option<()> {
    let table = seating.tables.first_mut().filter(|table| table.is_live())?;
    let team = Some(table.seats[table.chooser()]).filter(|seat| seat.is_team())?;
    // Only a bot would not look.
    let secret = format.bot().is_none();
    let poll = table.poll.get_or_insert_with(|| Poll::new(secret).into());
    let before = poll.view(now);
    let is_member = |id| format.team_of(id) == Some(team);
    poll.ballots.retain(|&(voter, _)| seating.guests.wants_to_play(voter) && is_member(voter));
    let has_voted = |guest: &Guest| poll.ballots.iter().any(|&(voter, _)| voter == guest.id);
    let members = seating.guests.list.iter().filter(|it| is_voter(it) && is_member(it.id));
    poll.awaited = members.filter(|it| it.present && !has_voted(it)).count();
    if poll.awaited == 0 && !poll.ballots.is_empty() {
        poll.timer.shorten(LAST_LOOK, now);
    }
    table.changed |= poll.view(now) != before;
    Some(())
}
