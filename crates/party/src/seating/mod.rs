//! The guests and the tables: all that a format arranges.

mod boards;
mod hands;
mod pair;
mod play;
mod sidelines;
mod tables;
mod timing;

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Side, Termination};

use crate::guest::Guests;
use crate::results::{Event, Results};
use crate::settings::Chosen;
use crate::table::Table;
use crate::{
    Departure, Ending, FinishedGame, Forfeit, ForfeitReason, GameId, GuestId, Millis, Pair,
    Refusal, Seat, ServerMessage, Settings, TableId, Write,
};
pub use boards::Boards;
pub(crate) use boards::{FreeBoards, Surface};
pub(crate) use timing::NoShow;

/// A game that has just ended, for its format to go on from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ended {
    pub game: GameId,
    pub table: TableId,
    pub seats: BySide<Seat>,
    pub winner: Option<Side>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Seating {
    pub settings: Settings,
    #[serde(default)]
    pub chosen: Chosen,
    #[serde(default)]
    pub paused: bool,
    #[serde(default)]
    pub earlier_parties: u32,
    pub guests: Guests,
    #[serde(default)]
    pub results: Results,
    /// A tournament's round in play, from 1.
    #[serde(default)]
    pub round: Option<usize>,
    /// In the order of their numbers.
    pub tables: Vec<Table>,
    /// The source of any chance in the room.
    pub seed: u64,
    pub last_game: u32,
    /// Whether the party lives on one device, whose guests move it on themselves.
    #[serde(default)]
    pub one_device: bool,
    /// Set in a room for two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pair: Option<Pair>,
    /// Whose phone the guests with none share, for want of a screen.
    #[serde(default)]
    pub lender: Option<GuestId>,
    /// Whether nobody at all is connected, which stops a party's time.
    #[serde(skip)]
    pub deserted: bool,
    /// Whether a screen with the host's key is there for guests with no phone.
    #[serde(skip)]
    pub has_screen: bool,
    /// Whether anybody speaks protocol 1, which has news of every move.
    #[serde(skip)]
    pub announces_moves: bool,
    /// Calls that have come to nothing since the format last looked.
    #[serde(skip)]
    pub no_shows: Vec<NoShow>,
    /// Games that have ended since the format last looked.
    #[serde(skip)]
    pub ended: Vec<Ended>,
    #[serde(skip)]
    pub writes: Vec<Write>,
    /// Messages for everybody, sent ahead of the update that they lead to.
    #[serde(skip)]
    pub news: Vec<ServerMessage>,
    /// Tables that clients have yet to learn are gone.
    #[serde(skip)]
    pub closed: Vec<TableId>,
}

impl Seating {
    pub fn new(seed: u64) -> Seating {
        Seating { seed, ..Seating::default() }
    }

    /// The party's number, from 1.
    pub fn party(&self) -> u32 {
        self.earlier_parties + 1
    }

    pub fn table(&self, id: TableId) -> Option<&Table> {
        self.tables.iter().find(|table| table.id == id)
    }

    pub fn table_of(&self, game: GameId) -> Result<&Table, Refusal> {
        self.tables.iter().find(|table| table.game == game).ok_or(Refusal::Stale)
    }

    /// The table at which a guest's game is not yet over.
    pub fn live_table_of(&self, guest: GuestId) -> Option<&Table> {
        self.tables.iter().find(|table| table.is_live() && table.side_of(guest).is_some())
    }

    /// Refuses what would take a guest out of a game that has begun.
    pub fn check_not_playing(&self, guest: GuestId) -> Result<(), Refusal> {
        let playing = self.live_table_of(guest).is_some_and(Table::has_begun);
        if playing { Err(Refusal::Playing) } else { Ok(()) }
    }

    /// Ends a game, unless it is over already.
    pub fn end_game(&mut self, game: GameId, ending: Ending, now: Millis) {
        let party = self.party();
        let Some(table) = self.tables.iter_mut().find(|it| it.game == game && it.is_live()) else {
            return;
        };
        self.writes.push(Write::Step(table.end(ending, now)));
        let finished = FinishedGame {
            game,
            party,
            table: table.id,
            players: self.guests.players_at(table.seats),
            gold: table.gold,
            rules: table.rules,
            moves: table.board.moves().to_vec(),
            ending,
            ended: now,
            on_paper: !table.surface.is_screen(),
            hands: table.help.shown_hands(),
            hints_used: table.help.hints_used(),
        };
        self.writes.push(Write::Finished(finished.into()));
        if ending != Ending::CALLED_OFF {
            let (seats, winner) = (table.seats, ending.outcome.winner());
            let right_picks = winner.map(|side| table.picks[side].clone()).unwrap_or_default();
            table.form = self.results.form(seats);
            self.ended.push(Ended { game, table: table.id, seats, winner });
            self.record(Event::Game { game: Some(game), seats, winner, right_picks });
        }
    }

    /// Adds to the party's results.
    pub fn record(&mut self, event: Event) {
        self.results.add(self.round, event);
    }

    /// Sees a guest out. They forfeit a game that has begun.
    pub fn dismiss(&mut self, id: GuestId, how: Departure, now: Millis) -> Result<(), Refusal> {
        self.guests.get_in(id)?.departure = Some(how);
        let reason = match how {
            Departure::Left => ForfeitReason::Left,
            Departure::Removed => ForfeitReason::Removed,
        };
        if self.awaits_friend() {
            self.close_tables(|_| true);
        }
        self.forfeit(id, reason, now);
        Ok(())
    }

    fn forfeit(&mut self, guest: GuestId, reason: ForfeitReason, now: Millis) -> Option<()> {
        let mut begun = self.tables.iter_mut().filter(|it| it.is_live() && it.has_begun());
        let (side, table) = begun.find_map(|table| Some((table.side_of(guest)?, table)))?;
        table.forfeit = Some(Forfeit { guest, reason });
        let game = table.game;
        self.end_game(game, Ending::loss(side, Termination::Abandoned), now);
        Some(())
    }
}
