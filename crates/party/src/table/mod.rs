//! A table: two players, their game and its clocks.

mod help;
mod offers;
mod pace;
mod poll;
mod tension;
mod time;
mod view;

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Game, IllegalMove, Move, Ply, Rules, Side, View};

use crate::clock::Clock;
use crate::protocol::{Detail, seat_ids};
use crate::seating::Surface;
use crate::{
    GuestId, Hand, Millis, Moved, Outline, Progress, Refusal, Seat, Settings, Step, TimeControl,
};
use help::Help;
pub use help::HintsView;
use offers::Offers;
pub use pace::PaceView;
pub(crate) use pace::{CALL, Pace, REST};
pub(crate) use poll::{POLL, Poll};
pub use poll::{PollView, Votes};
pub use view::{
    At, Ending, Forfeit, ForfeitReason, Form, GameId, Offer, OfferKind, TableId, TableView,
};

/// Picks close at this ply, before anybody can have won.
pub(crate) const PICK_UNTIL: usize = 6;

/// The moves and the clocks are not stored with the rest, but as [`Step`]s.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Table {
    pub id: TableId,
    pub game: GameId,
    #[serde(alias = "players")]
    pub seats: BySide<Seat>,
    #[serde(default, skip_serializing_if = "Surface::is_screen")]
    pub surface: Surface,
    pub gold: Side,
    pub rules: Rules,
    pub control: Option<TimeControl>,
    pub ending: Option<Ending>,
    #[serde(default)]
    pub forfeit: Option<Forfeit>,
    take_backs: u32,
    offers: Offers,
    /// A series' table has none.
    #[serde(default)]
    pub pace: Option<Box<Pace>>,
    /// Who picks which side to win.
    #[serde(default)]
    pub picks: BySide<Vec<GuestId>>,
    #[serde(default)]
    pub poll: Option<Box<Poll>>,
    #[serde(default, skip_serializing_if = "Help::is_none")]
    pub help: Help,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub form: Option<BySide<Form>>,
    /// Whether its time stands still, as in a pause.
    #[serde(skip)]
    pub halted: bool,
    #[serde(skip, default = "empty_board")]
    pub board: Game,
    #[serde(skip)]
    pub clock: Option<Clock>,
    /// Set from a restart until both players are back.
    #[serde(skip)]
    pub awaits_players: bool,
    /// Whether clients need the whole table again.
    #[serde(skip)]
    pub changed: bool,
    /// Whether it has had a move since they were last told.
    #[serde(skip)]
    pub moved: bool,
}

fn empty_board() -> Game {
    Game::new(Rules::default())
}

impl Table {
    pub fn new(
        id: TableId,
        game: GameId,
        seats: BySide<Seat>,
        gold: Side,
        settings: Settings,
        hands: BySide<Hand>,
    ) -> Table {
        let mut table = Table {
            id,
            game,
            seats,
            surface: Surface::Screen,
            gold,
            rules: settings.rules,
            control: settings.clock,
            ending: None,
            forfeit: None,
            take_backs: 0,
            offers: Offers::default(),
            pace: None,
            picks: BySide::default(),
            poll: None,
            help: Help::new(hands),
            form: None,
            halted: false,
            board: Game::new(settings.rules),
            clock: None,
            awaits_players: false,
            changed: true,
            moved: false,
        };
        table.set_clock(None);
        table
    }

    /// Puts the stored moves back on the board, with the clocks stopped.
    pub fn restore(&mut self, progress: Progress) -> Result<(), IllegalMove> {
        self.board = Game::new(self.rules);
        progress.moves.into_iter().try_for_each(|played| self.board.play(played))?;
        self.set_clock(progress.left);
        self.awaits_players = !self.board.moves().is_empty();
        if let Some(pace) = &mut self.pace {
            pace.wind(self.control.is_some());
            self.halted = true;
        }
        Ok(())
    }

    /// What `restore` needs.
    pub fn progress(&self) -> Progress {
        Progress { moves: self.board.moves().to_vec(), left: self.clock.as_ref().map(|it| it.left) }
    }

    pub fn at(&self) -> At {
        At { game: self.game, ply: self.board.moves().len(), take_backs: self.take_backs }
    }

    pub fn chooser(&self) -> Side {
        self.board.position().chooser()
    }

    pub fn side_of(&self, seat: impl Into<Seat>) -> Option<Side> {
        let seat = seat.into();
        Side::ALL.into_iter().find(|&side| self.seats[side] == seat)
    }

    pub fn opponent_of(&self, guest: GuestId) -> Option<Seat> {
        self.side_of(guest).map(|side| self.seats[!side])
    }

    pub fn is_live(&self) -> bool {
        self.ending.is_none()
    }

    pub fn has_begun(&self) -> bool {
        !self.board.moves().is_empty() || self.pace.as_ref().is_some_and(|it| !it.is_calling())
    }

    /// Whether it waits for a player to be ready.
    pub fn is_calling(&self) -> bool {
        self.is_live() && self.pace.as_ref().is_some_and(|pace| pace.is_calling())
    }

    /// Whether its game is over and has been looked at.
    pub fn is_vacant(&self, now: Millis) -> bool {
        !self.is_live() && self.pace.as_ref().is_none_or(|pace| pace.is_rested(now))
    }

    /// Refuses a command that saw another moment than this one, or that comes too late.
    pub fn check(&self, seen: At) -> Result<(), Refusal> {
        if seen != self.at() {
            return Err(Refusal::Stale);
        }
        if self.is_calling() {
            return Err(if self.surface.is_screen() {
                Refusal::NotReady
            } else {
                Refusal::OnPaper
            });
        }
        if self.is_live() { Ok(()) } else { Err(Refusal::GameOver) }
    }

    /// Plays a move for the player of `side`.
    pub fn play(
        &mut self,
        side: Side,
        seen: At,
        played: Move,
        now: Millis,
    ) -> Result<Step, Refusal> {
        if seen.take_backs == self.take_backs && self.board.moves().get(seen.ply) == Some(&played) {
            let before = self.board.positions().nth(seen.ply);
            if before.is_some_and(|before| before.chooser() == side) {
                return Err(Refusal::Repeat);
            }
        }
        self.check(seen)?;
        if side != self.chooser() {
            return Err(Refusal::NotYourTurn);
        }
        let was_hinted = self.shows_hint();
        self.board.play(played).map_err(|reason| Refusal::IllegalMove { reason })?;
        self.moved = true;
        // A team's turn needs a poll, and protocol 1's word of a move has nothing of hints.
        self.changed |= self.side_of(Seat::Team).is_some() || was_hinted;
        Ok(self.next_turn(seen.ply, Some(played), now))
    }

    /// Protocol 1's word of the last move.
    pub fn last_move(&self, now: Millis) -> Option<Moved> {
        let TableView { id, at, mut plies, view, clock, pace, tension, .. } = self.view(now);
        Some(Moved { table: id, at, ply: plies.pop()?, view, clock, pace, tension })
    }

    fn next_turn(&mut self, kept: usize, played: Option<Move>, now: Millis) -> Step {
        let chooser = self.chooser();
        if let Some(clock) = &mut self.clock {
            clock.pass_to(chooser, now);
        }
        self.run_clock(now);
        Step { game: self.game, kept, played, left: self.clock.as_ref().map(|clock| clock.left) }
    }

    /// Ends the game, and gives the step that stores its last clocks.
    pub fn end(&mut self, ending: Ending, now: Millis) -> Step {
        (self.ending, self.poll, self.changed) = (Some(ending), None, true);
        self.next_turn(self.board.moves().len(), None, now)
    }

    pub fn outline(&self, detail: Detail) -> Outline {
        let Table { id, game, seats, gold, ending, .. } = *self;
        let calling = self.pace.as_ref().filter(|_| detail >= Detail::Host && self.is_calling());
        let tension = (detail == Detail::Screen).then(|| self.tension());
        let (paper, ready) = (self.surface.paper(), calling.map(|pace| pace.ready));
        Outline { id, game, seats, gold, paper, ending, ready, tension }
    }

    pub fn view(&self, now: Millis) -> TableView {
        TableView {
            id: self.id,
            at: self.at(),
            players: BySide::from_fn(|side| seat_ids::id_of(self.seats[side])),
            seats: Seat::guests(self.seats).is_none().then_some(self.seats),
            paper: self.surface.paper(),
            gold: self.gold,
            view: View::of(&self.board),
            plies: Ply::list(&self.board),
            clock: self.clock.as_ref().map(|clock| clock.view(now)),
            offer: self.open_offer(),
            ending: self.ending,
            forfeit: self.forfeit,
            pace: self.pace_view(now),
            tension: self.tension(),
            picks: self.picks.clone(),
            pick_until: PICK_UNTIL,
            poll: self.poll.as_ref().map(|poll| poll.view(now)),
            hands: self.help.shown_hands(),
            hints: self.hints_view(),
            form: self.form,
        }
    }
}
