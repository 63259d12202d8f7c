//! What happens at the tables as time passes, and as phones come and go.

use tostadas_rules::{BySide, Outcome, Side, Termination};

use super::Seating;
use crate::table::Table;
use crate::{Ending, ForfeitReason, GuestId, GuestKind, Millis, Seat, TableId, Write};

/// A call to a table that came to nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NoShow {
    pub table: TableId,
    pub players: BySide<GuestId>,
    /// Who was not at fault.
    pub came: BySide<bool>,
}

impl Seating {
    /// Ends the calls and the games whose time is up, and runs the timers that should run.
    pub fn keep_time(&mut self, now: Millis) {
        while let Some(no_show) = self.tables.iter().find_map(|table| self.no_show(table, now)) {
            for side in Side::ALL.into_iter().filter(|&side| !no_show.came[side]) {
                self.set_away(no_show.players[side].into(), true);
            }
            self.close_table(no_show.table);
            self.no_shows.push(no_show);
        }
        (0..self.tables.len()).for_each(|index| self.keep_time_at(index, now));
    }

    fn keep_time_at(&mut self, index: usize, now: Millis) {
        let table = &self.tables[index];
        let (game, seats, chooser) = (table.game, table.seats, table.chooser());
        let absent = BySide::from_fn(|side| !self.can_reach(seats[side], seats[!side]));
        let borrows = BySide::from_fn(|side| self.guests.has_no_phone(seats[side]));
        let is_party = table.pace.is_some();
        if let Some(ending) = overdue(table, now) {
            let loser = ending.outcome.winner().map(|winner| !winner);
            if let Some(loser) = loser.filter(|&loser| is_party && absent[loser]) {
                self.set_away(seats[loser], true);
            }
            match (ending.termination, loser.and_then(|loser| seats[loser].guest())) {
                (Termination::Abandoned, Some(guest)) => {
                    self.forfeit(guest, ForfeitReason::Disconnected, now);
                }
                _ => self.end_game(game, ending, now),
            }
        }
        let halted = self.paused
            || (is_party && self.deserted)
            || (self.are_friends() && (absent.x || absent.o))
            || self.is_untimed(&self.tables[index]);
        let table = &mut self.tables[index];
        table.awaits_players |= borrows[chooser] && absent[chooser];
        table.awaits_players &= !is_party && (absent.x || absent.o);
        // A room whose time stands still may leave memory, which must give nobody time back.
        if !std::mem::replace(&mut table.halted, halted) && halted {
            self.writes.extend(table.reading(now).map(Write::Step));
        }
        let is_opening = table.is_live() && table.at().ply < 2;
        if let Some(pace) = &mut table.pace {
            table.changed |= std::mem::replace(&mut pace.absent, absent) != absent;
            table.changed |= is_opening && pace.call_again();
            pace.note_borrowers(borrows);
            pace.checkpoint(halted, now);
        }
        table.changed |= table.run_clock(now);
    }

    fn no_show(&self, table: &Table, now: Millis) -> Option<NoShow> {
        let pace = table.pace.as_ref().filter(|_| table.is_calling())?;
        let players = Seat::guests(table.seats)?;
        let came = BySide::from_fn(|side| {
            let willing = self.guests.wants_to_play(players[side]);
            willing && !(pace.is_call_over(now) && pace.holds_up_call(side))
        });
        (!(came.x && came.o)).then_some(NoShow { table: table.id, players, came })
    }

    pub(super) fn set_away(&mut self, seat: Seat, away: bool) {
        if let Some(guest) = seat.guest().and_then(|id| self.guests.get_in(id).ok()) {
            guest.away = away && guest.wants_to_play();
        }
    }

    /// Whether the phone that this player moves on is connected, if they move on one.
    fn can_reach(&self, player: Seat, opponent: Seat) -> bool {
        match self.guests.at(player).map(|guest| (guest.kind, guest.present)) {
            Some((GuestKind::Phone, present)) => present,
            Some((GuestKind::NoPhone, _)) => self.guests.at(opponent).is_none_or(|it| it.present),
            _ => true,
        }
    }
}

fn overdue(table: &Table, now: Millis) -> Option<Ending> {
    let pace = table.pace.as_ref().filter(|_| table.is_live());
    let flag = table.clock.as_ref().and_then(|clock| clock.deadline());
    let limit = pace.and_then(|pace| pace.limit_deadline());
    let first = flag.into_iter().chain(limit).min().filter(|&first| first <= now);
    if first.is_some() && first == flag {
        Some(Ending::loss(table.chooser(), Termination::Time))
    } else if first.is_some() {
        Some(Ending { outcome: Outcome::Draw, termination: Termination::Limit })
    } else {
        let gone = pace?.given_up_on(table.chooser(), table.clock.is_some(), now)?;
        Some(Ending::loss(gone, Termination::Abandoned))
    }
}
