//! The room votes on its moves against a bot.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Side};

use super::voting::{self, TABLE, is_voter};
use super::{Format, FormatView};
use crate::guest::Guest;
use crate::protocol::seat_ids;
use crate::results::{Results, Tallies};
use crate::seating::{Seating, Surface};
use crate::standings::Merit;
use crate::{BotLevel, Command, GuestId, Millis, Refusal, Score, Scoring, Seat, TieBreak};

/// The score of the room against a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct CrowdView {
    /// What stands for the room in a table's `players`. It is not among the guests.
    pub crowd: GuestId,
    /// What stands for the bot there. It is not among the guests either.
    pub bot: GuestId,
    /// The bot's level.
    pub level: BotLevel,
    /// How many games there are to be.
    pub games: u32,
    /// The games that the room has won.
    pub wins: u32,
    /// The games drawn.
    pub draws: u32,
    /// The games that the bot has won.
    pub losses: u32,
}

impl CrowdView {
    /// From the score of a team against anybody.
    pub(crate) fn of(Score { seats, wins: [wins, losses], draws, games }: Score) -> CrowdView {
        let [crowd, bot] = seats.map(seat_ids::id_of);
        let level = if let Seat::Bot(level) = seats[1] { level } else { BotLevel::default() };
        CrowdView { crowd, bot, level, games: games.unwrap_or_default(), wins, draws, losses }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Crowd {
    level: BotLevel,
    games: u32,
    over: bool,
}

impl Crowd {
    pub fn new(level: BotLevel, games: u32) -> Crowd {
        Crowd { level, games, over: false }
    }

    fn score_in(&self, results: &Results) -> Score {
        Score { games: Some(self.games), ..results.score([Seat::Team, Seat::Bot(self.level)]) }
    }
}

impl Format for Crowd {
    fn arrange(&mut self, seating: &mut Seating, now: Millis) {
        if seating.is_quiet(now) {
            let played = self.score_in(&seating.results).played();
            self.over = played >= self.games;
            if !self.over {
                let side = Side::ALL[played as usize % 2];
                let seat = |it| if it == side { Seat::Team } else { Seat::Bot(self.level) };
                seating.call(TABLE, BySide::from_fn(seat), 0, Surface::Screen);
            }
        }
        voting::run_poll(self, seating, now);
    }

    fn command(
        &mut self,
        by: GuestId,
        command: &Command,
        seating: &mut Seating,
    ) -> Result<(), Refusal> {
        voting::vote(self, by, command, seating)
    }

    fn is_over(&self) -> bool {
        self.over
    }

    fn has_one_table(&self) -> bool {
        true
    }

    fn bot(&self) -> Option<BotLevel> {
        Some(self.level)
    }

    fn team_of(&self, _: GuestId) -> Option<Seat> {
        Some(Seat::Team)
    }

    fn score(&self, results: &Results) -> Option<Score> {
        Some(self.score_in(results))
    }

    fn scoring(&self) -> (Scoring, &'static [TieBreak]) {
        (Scoring::Votes, &[])
    }

    fn takes_part(&self, guest: &Guest) -> bool {
        is_voter(guest)
    }

    fn merits(&self, guests: &[GuestId], tallies: &Tallies, _: &Seating) -> Vec<Merit> {
        let merit = |&guest: &GuestId| Merit {
            guest,
            points: tallies.of(guest).votes_played,
            credit: 0,
            tie_breaks: vec![],
        };
        guests.iter().map(merit).collect()
    }

    fn mentions(&self, _: GuestId) -> bool {
        false
    }

    fn view(&self, seating: &Seating) -> FormatView {
        FormatView::Crowd(CrowdView::of(self.score_in(&seating.results)))
    }
}
