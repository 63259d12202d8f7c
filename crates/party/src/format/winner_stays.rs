//! Winners keep their tables, and the rest take turns to challenge them.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Side};

use super::{Format, FormatView};
use crate::guest::Guest;
use crate::seating::{Ended, FreeBoards, NoShow, Seating, Surface};
use crate::{Activity, GuestId, GuestKind, Millis, Seat, TableId};

/// The wins after which a guest gives up the table.
const STREAK_CAP: u32 = 3;

/// The line and the winners.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct WinnerStaysView {
    /// Who waits for a table, the next first.
    pub line: Vec<GuestId>,
    /// The winners who have stayed on, whether they play or wait for a challenger.
    pub holders: Vec<Holder>,
    /// The wins after which a guest gives up the table.
    pub streak_cap: u32,
}

impl WinnerStaysView {
    pub(super) fn activity_of(&self, guest: GuestId, seating: &Seating) -> Activity {
        let holds = |id| self.holders.iter().any(|holder| holder.guest == id);
        if holds(guest) {
            return Activity::StayOn;
        }
        // Those who come during a pause join the end of the line after it.
        let is_placed =
            |id| self.line.contains(&id) || holds(id) || seating.live_table_of(id).is_some();
        let newcomers = seating.guests.available().filter(|&id| !is_placed(id));
        let ahead =
            self.line.iter().copied().chain(newcomers).take_while(|&id| id != guest).count();
        Activity::InLine { place: ahead + 1 }
    }
}

/// A winner who has stayed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Holder {
    /// Who.
    pub guest: GuestId,
    /// Where.
    pub table: TableId,
    /// The games that they have won there.
    pub wins: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct WinnerStays {
    line: Vec<GuestId>,
    holders: Vec<Holder>,
    /// The players of each guest's last game.
    last: Vec<(GuestId, BySide<GuestId>)>,
}

impl WinnerStays {
    /// Carries on from a series. Whoever waits is ahead of the loser of its last game.
    pub fn around(seating: &Seating) -> WinnerStays {
        let mut format = WinnerStays::default();
        let is_seated = |&id: &GuestId| seating.tables.iter().any(|it| it.side_of(id).is_some());
        format.line.extend(seating.guests.available().filter(|id| !is_seated(id)));
        for table in &seating.tables {
            if let (Some(players), Some(ending)) = (Seat::guests(table.seats), table.ending) {
                format.rotate(table.id, players, ending.outcome.winner());
            }
        }
        format
    }

    /// Whether it is no larger than guests could have made it, so that seating it takes no time.
    pub fn is_plausible(&self, seating: &Seating) -> bool {
        let guests = seating.guests.list.len();
        self.line.len() + self.holders.len() <= guests && self.last.len() <= guests
    }

    fn rotate(&mut self, table: TableId, players: BySide<GuestId>, winner: Option<Side>) {
        let held = self.holders.extract_if(.., |holder| holder.table == table).last();
        self.last.retain(|(guest, _)| ![players.x, players.o].contains(guest));
        self.last.extend([(players.x, players), (players.o, players)]);
        let Some(winner) = winner else {
            return self.line.extend([players.x, players.o]);
        };
        let guest = players[winner];
        let wins = 1 + held.filter(|held| held.guest == guest).map_or(0, |held| held.wins);
        self.line.push(players[!winner]);
        if wins < STREAK_CAP {
            self.holders.push(Holder { guest, table, wins });
        } else {
            self.line.push(guest);
        }
    }

    /// Drops those who have gone, and puts newcomers at the end of the line.
    fn take_attendance(&mut self, seating: &Seating) {
        let is_available = |id| seating.guests.get(id).is_some_and(Guest::is_available);
        self.line.retain(|&guest| is_available(guest));
        self.holders.retain(|holder| is_available(holder.guest));
        self.last.retain(|&(guest, _)| seating.guests.get(guest).is_some_and(Guest::is_in));
        for guest in seating.guests.available() {
            if !self.mentions(guest) && seating.live_table_of(guest).is_none() {
                self.line.push(guest);
            }
        }
    }

    /// Seats one pair, if a table, a board and two guests who suit each other are free.
    fn seat_a_pair(&mut self, seating: &mut Seating, wanted: usize, now: Millis) -> Option<()> {
        let is_vacant = |id| seating.table(id).is_none_or(|table| table.is_vacant(now));
        let is_busy =
            |id| seating.tables.iter().any(|it| it.side_of(id).is_some() && !is_vacant(it.id));
        let free: Vec<GuestId> = self.line.iter().copied().filter(|&id| !is_busy(id)).collect();
        let is_held = |id| self.holders.iter().any(|holder| holder.table == id);
        let mut open = (1..).map(TableId).filter(|&id| is_vacant(id) && !is_held(id));
        let empty = open.next().filter(|_| self.tables_in_use(seating, now) < wanted);

        let holders = self.holders.iter().filter(|it| is_vacant(it.table));
        let firsts = empty.into_iter().flat_map(|table| free.iter().map(move |&id| (table, id)));
        let mut seats = holders.map(|it| (it.table, it.guest)).chain(firsts);
        let boards = seating.free_boards(now);
        let (table, (players, surface)) = seats.find_map(|(table, host)| {
            Some((table, self.challenge(host, table, &free, &boards, seating)?))
        })?;
        self.line.retain(|guest| ![players.x, players.o].contains(guest));
        seating.call(table, Seat::of_guests(players), 0, surface);
        Some(())
    }

    /// The next game of `host`: against the first in line whom neither has just played.
    fn challenge(
        &self,
        host: GuestId,
        table: TableId,
        free: &[GuestId],
        boards: &FreeBoards,
        seating: &Seating,
    ) -> Option<(BySide<GuestId>, Surface)> {
        let last = |id| self.last.iter().find(|&&(guest, _)| guest == id).map(|&(_, game)| game);
        let met = |a, b| last(a).is_some_and(|game| [game.x, game.o].contains(&b));
        let has_phone = |id| seating.guests.get(id).is_some_and(|it| it.kind == GuestKind::Phone);
        // A new table spares the host's phone if it can. If a holder did, phones would jump the line
        // game after game.
        let is_new = self.holders.iter().all(|holder| holder.guest != host);
        let lacks_device =
            |guest| is_new && !seating.has_screen && !has_phone(host) && !has_phone(guest);
        let repeats = |guest| u8::from(met(host, guest)) + u8::from(met(guest, host));
        // With a third guest about, the same two wait for them rather than play again.
        let are_alone = seating.guests.available().count() == 2;
        let on_a_board = |&guest: &GuestId| {
            let seats = Seat::of_guests(BySide { x: guest, o: host });
            Some((guest, boards.pick(table, seats, seating)?))
        };
        let (guest, surface) = (free.iter().filter_map(on_a_board))
            .filter(|&(guest, _)| guest != host && (are_alone || repeats(guest) < 2))
            .min_by_key(|&(guest, _)| (lacks_device(guest), repeats(guest)))?;
        let players = match last(host) {
            Some(game) if repeats(guest) == 2 => BySide { x: game.o, o: game.x },
            _ => BySide { x: guest, o: host },
        };
        Some((players, surface))
    }

    fn tables_in_use(&self, seating: &Seating, now: Millis) -> usize {
        let busy = |id| seating.table(id).is_some_and(|table| !table.is_vacant(now));
        let awaited = self.holders.iter().filter(|holder| !busy(holder.table)).count();
        awaited + seating.tables.iter().filter(|table| busy(table.id)).count()
    }
}

impl Format for WinnerStays {
    fn arrange(&mut self, seating: &mut Seating, now: Millis) {
        self.take_attendance(seating);
        // With no more guests in line than tables, the line clears in the time of one game.
        let wanted = seating.guests.available().count().div_ceil(3);
        let is_waiting = |it: &Holder| seating.table(it.table).is_none_or(|it| it.is_vacant(now));
        while self.tables_in_use(seating, now) > wanted
            && let Some(index) = self.holders.iter().rposition(is_waiting)
        {
            self.line.insert(0, self.holders.remove(index).guest);
        }
        while self.seat_a_pair(seating, wanted, now).is_some() {}
        seating.close_tables(|table| table.is_vacant(now));
    }

    fn move_on(&mut self, ended: &Ended, _: &mut Seating) {
        if let Some(players) = Seat::guests(ended.seats) {
            self.rotate(ended.table, players, ended.winner);
        }
    }

    fn skip(&mut self, no_show: &NoShow, _: &mut Seating) {
        for side in Side::ALL.into_iter().filter(|&side| no_show.came[side]) {
            if !self.mentions(no_show.players[side]) {
                self.line.insert(0, no_show.players[side]);
            }
        }
    }

    fn wind_up(&mut self) {
        *self = WinnerStays::default();
    }

    fn table_wins(&self, guest: GuestId, _: &Seating) -> Option<u32> {
        self.holders.iter().find(|holder| holder.guest == guest).map(|holder| holder.wins)
    }

    fn mentions(&self, guest: GuestId) -> bool {
        self.line.contains(&guest) || self.holders.iter().any(|holder| holder.guest == guest)
    }

    fn view(&self, _: &Seating) -> FormatView {
        let (line, holders) = (self.line.clone(), self.holders.clone());
        FormatView::WinnerStays(WinnerStaysView { line, holders, streak_cap: STREAK_CAP })
    }
}
