//! Putting games on tables, and clearing them away.

use tostadas_rules::{BySide, Side};

use super::{Seating, Surface};
use crate::table::{Pace, Table};
use crate::{Ending, GameId, Millis, Refusal, Seat, Settings, TableId};

impl Seating {
    /// Starts a game of a series, in place of whatever is on that table.
    pub fn start_game(&mut self, id: TableId, seats: BySide<Seat>, gold: Side) {
        let fair = self.by_hands(seats);
        let gold = if fair == seats { gold } else { !gold };
        let pace = self.are_strangers().then(|| Pace::for_strangers(self.settings.limit).into());
        self.lay_table(id, fair, gold, self.settings, Surface::Screen).pace = pace;
    }

    /// Calls two players to a party's table. Their game starts once both are ready.
    pub fn call(&mut self, id: TableId, seats: BySide<Seat>, replays: u32, surface: Surface) {
        let mut settings = self.settings.hastened(replays);
        let (seats, has_team) = (self.by_hands(seats), seats.x.is_team() || seats.o.is_team());
        // The time to vote is a team's clock, and paper has none.
        settings.clock.take_if(|_| has_team || !surface.is_screen());
        // A shared device is put down and used for other things, so only a host gives it clocks.
        settings.clock.take_if(|_| self.is_phoneless(seats) && !self.chosen.clock);
        settings.limit.take_if(|_| !surface.is_screen());
        let mut pace = Pace::new(settings.limit, replays, settings.clock.is_some());
        pace.ready = BySide::from_fn(|side| has_team || self.guests.bot_at(seats[side]).is_some());
        self.lay_table(id, seats, Side::X, settings, surface).pace = Some(pace.into());
    }

    fn lay_table(
        &mut self,
        id: TableId,
        seats: BySide<Seat>,
        gold: Side,
        settings: Settings,
        surface: Surface,
    ) -> &mut Table {
        self.last_game += 1;
        let hands = self.hands_at(seats, surface);
        let mut table = Table::new(id, GameId(self.last_game), seats, gold, settings, hands);
        table.surface = surface;
        self.closed.retain(|&closed| closed != id);
        self.tables.retain(|table| table.id != id);
        let index = self.tables.partition_point(|table| table.id < id);
        self.tables.reserve_exact(1);
        self.tables.insert(index, table);
        &mut self.tables[index]
    }

    /// Makes a series' table a party's. A game that has begun plays on with the clocks it has.
    pub fn adopt_tables(&mut self) {
        for table in &mut self.tables {
            let mut pace = Pace::new(self.settings.limit, 0, table.clock.is_some());
            let begun = table.has_begun() || !table.is_live();
            pace.ready = BySide::from_fn(|_| begun);
            (table.pace, table.changed) = (Some(pace.into()), true);
        }
        self.apply_settings();
    }

    /// Starts afresh, under the settings as they now are, each game that has not begun.
    pub fn apply_settings(&mut self) {
        self.lay_again(|_, _| true);
    }

    /// The same for some of them. A game on paper may well have begun.
    pub(super) fn lay_again(&mut self, is_outdated: fn(&Seating, &Table) -> bool) {
        let waiting = self
            .tables
            .iter()
            .filter(|it| it.is_live() && !it.has_begun() && it.surface.is_screen())
            .filter(|it| is_outdated(self, it));
        let layout = |it: &Table| (it.id, it.seats, it.gold, it.pace.as_ref().map(|it| it.replays));
        for (id, seats, gold, replays) in waiting.map(layout).collect::<Vec<_>>() {
            match replays {
                Some(replays) => self.call(id, seats, replays, Surface::Screen),
                None => self.start_game(id, seats, gold),
            }
        }
    }

    /// Answers the call to a table, which also ends being away. On one device it answers for both.
    pub fn ready(&mut self, by: Seat, game: GameId) -> Result<(), Refusal> {
        let one_device = self.one_device;
        let (table, side) = self.table_and_side(by, game)?;
        if !table.surface.is_screen() {
            return Err(Refusal::OnPaper);
        }
        let pace = table.pace.as_mut().ok_or(Refusal::WrongFormat)?;
        if std::mem::replace(&mut pace.ready[side], true) {
            return Err(Refusal::Unchanged);
        }
        pace.ready[!side] |= one_device;
        table.changed = true;
        self.set_away(by, false);
        Ok(())
    }

    /// Takes a party's finished game away before its rest is over.
    pub fn clear(&mut self, game: GameId) -> Result<(), Refusal> {
        let table = self.table_of(game)?;
        table.pace.as_ref().ok_or(Refusal::WrongFormat)?;
        if table.is_live() {
            return Err(Refusal::Playing);
        }
        self.close_table(table.id);
        Ok(())
    }

    /// Takes a table away. A game still on it leaves no result.
    pub fn close_table(&mut self, id: TableId) {
        self.close_tables(|table| table.id == id);
    }

    pub fn close_tables(&mut self, mut unwanted: impl FnMut(&Table) -> bool) {
        self.closed.extend(self.tables.extract_if(.., |table| unwanted(table)).map(|it| it.id));
    }

    /// Closes every table. Games in progress go into the history, and count for nobody.
    pub fn call_off(&mut self, now: Millis) {
        let played = self.tables.iter().filter(|table| !table.board.moves().is_empty());
        for game in played.map(|table| table.game).collect::<Vec<_>>() {
            self.end_game(game, Ending::CALLED_OFF, now);
        }
        self.close_tables(|_| true);
    }

    /// Whether every game is over and has been looked at.
    pub fn is_quiet(&self, now: Millis) -> bool {
        self.tables.iter().all(|table| table.is_vacant(now))
    }
}
