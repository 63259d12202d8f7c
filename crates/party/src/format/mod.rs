//! Formats decide who plays whom, and what the standings count.

mod activity;
mod crowd;
mod estimate;
mod plan;
mod score;
mod series;
mod teams;
mod tournament;
mod voting;
mod winner_stays;

use serde::{Deserialize, Serialize};

use crate::guest::Guest;
use crate::results::{Results, Tallies};
use crate::seating::{Ended, NoShow, Seating};
use crate::standings::Merit;
use crate::table::Table;
use crate::{BotLevel, Command, GuestId, Millis, Refusal, Scoring, Seat, TieBreak};
pub use activity::Activity;
use crowd::Crowd;
pub use crowd::CrowdView;
pub use estimate::Estimate;
pub use plan::Plan;
pub(crate) use plan::rounds_without_repeats;
pub use score::Score;
use series::Series;
pub use series::{SeriesPlayer, SeriesView};
use teams::Teams;
pub use teams::TeamsView;
use tournament::Tournament;
pub use tournament::{Pairing, PairingState, System, TournamentView};
use winner_stays::WinnerStays;
pub use winner_stays::{Holder, WinnerStaysView};

pub(crate) trait Format {
    /// Seats guests and closes tables. The room calls it after anything but an ordinary move, so it
    /// looks at how things stand, not at what happened. It must seat only guests who want to play.
    fn arrange(&mut self, seating: &mut Seating, now: Millis);

    /// Goes on from a game that has ended, and is among the results. It comes ahead of `arrange`.
    fn move_on(&mut self, _: &Ended, _: &mut Seating) {}

    /// Goes on from a call that came to nothing. Its table is closed already.
    fn skip(&mut self, _: &NoShow, _: &mut Seating) {}

    /// Obeys a guest's command that the room itself does not know. A refusal changes nothing.
    fn command(&mut self, _: GuestId, _: &Command, _: &mut Seating) -> Result<(), Refusal> {
        Err(Refusal::WrongFormat)
    }

    /// Whether it has run its course.
    fn is_over(&self) -> bool {
        false
    }

    /// Notes that the party is over, and its tables gone.
    fn wind_up(&mut self) {}

    /// Whether the room calls the players and limits their games. If not, they set the pace.
    fn is_paced(&self) -> bool {
        true
    }

    /// Whether all its games are played at one table.
    fn has_one_table(&self) -> bool {
        false
    }

    /// How many more guests it needs before there can be a game.
    fn players_needed(&self) -> usize {
        0
    }

    /// The level of the bot that it seats, if it brings one.
    fn bot(&self) -> Option<BotLevel> {
        None
    }

    /// The team whose moves a guest votes on, if there is one.
    fn team_of(&self, _: GuestId) -> Option<Seat> {
        None
    }

    /// Whether a guest came to their team only after one of its games.
    fn joined_late(&self, _: GuestId) -> bool {
        false
    }

    /// The running score, if the same two sides play every game.
    fn score(&self, _: &Results) -> Option<Score> {
        None
    }

    /// The wins to show beside a guest's name at a table.
    fn table_wins(&self, _: GuestId, _: &Seating) -> Option<u32> {
        None
    }

    /// What its points count, and what breaks ties.
    fn scoring(&self) -> (Scoring, &'static [TieBreak]) {
        (Scoring::Wins, &[TieBreak::BestStreak, TieBreak::FewestLosses])
    }

    /// Whether a guest belongs in the standings before they have any result.
    fn takes_part(&self, guest: &Guest) -> bool {
        guest.wants_to_play()
    }

    /// These guests' figures, as `scoring` names them.
    fn merits(&self, guests: &[GuestId], tallies: &Tallies, _: &Seating) -> Vec<Merit> {
        let merit = |&guest: &GuestId| {
            let tally = tallies.of(guest);
            let tie_breaks = vec![tally.best_streak, tally.losses];
            Merit { guest, points: tally.wins, credit: 0, tie_breaks }
        };
        guests.iter().map(merit).collect()
    }

    /// Whom a guest is drawn to meet, and has not met yet.
    fn opponents_to_come(&self, _: GuestId, _: &Seating) -> Vec<GuestId> {
        Vec::new()
    }

    /// The pairs that are drawn to play now and have no board, the next first.
    fn waiting(&self, _: &Seating) -> Vec<[GuestId; 2]> {
        Vec::new()
    }

    /// Whether the view names this guest, who must then stay listed after they have gone.
    fn mentions(&self, guest: GuestId) -> bool;

    fn view(&self, seating: &Seating) -> FormatView;
}

/// How the room's format stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum FormatView {
    /// Two guests play one game after another, and the rest watch.
    Series(SeriesView),
    /// Winners keep their tables, and the rest take turns to challenge them.
    WinnerStays(WinnerStaysView),
    /// A round robin, a Swiss or a knockout.
    Tournament(TournamentView),
    /// The room votes on its moves against a bot.
    Crowd(CrowdView),
    /// Two teams vote against each other, or everybody votes against a champion.
    Teams(TeamsView),
}

/// A format as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum AnyFormat {
    Series(Series),
    WinnerStays(WinnerStays),
    Tournament(Tournament),
    Crowd(Crowd),
    Teams(Teams),
}

impl Default for AnyFormat {
    fn default() -> AnyFormat {
        AnyFormat::Series(Series::default())
    }
}

impl AnyFormat {
    /// The format of a room for two.
    pub fn pair() -> AnyFormat {
        AnyFormat::Series(Series::kept())
    }

    pub fn get(&self) -> &dyn Format {
        match self {
            AnyFormat::Series(it) => it,
            AnyFormat::WinnerStays(it) => it,
            AnyFormat::Tournament(it) => it,
            AnyFormat::Crowd(it) => it,
            AnyFormat::Teams(it) => it,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn Format {
        match self {
            AnyFormat::Series(it) => it,
            AnyFormat::WinnerStays(it) => it,
            AnyFormat::Tournament(it) => it,
            AnyFormat::Crowd(it) => it,
            AnyFormat::Teams(it) => it,
        }
    }

    /// The default party is a series for two guests and winner stays on for more. One device
    /// has only the latter, whose calls say whom to hand it to.
    pub fn fit_to_guests(&mut self, seating: &mut Seating, now: Millis) {
        // A game on paper may well have begun.
        let can_go = |it: &Table| it.is_vacant(now) || (it.is_calling() && it.surface.is_screen());
        match self {
            _ if seating.one_device => {}
            AnyFormat::Series(series) if series.is_outgrown(seating) => {
                seating.settings = seating.settings.with_defaults(true, seating.chosen);
                seating.adopt_tables();
                *self = AnyFormat::WinnerStays(WinnerStays::around(seating));
            }
            AnyFormat::WinnerStays(_)
                if seating.guests.players().count() < 3 && seating.tables.iter().all(can_go) =>
            {
                seating.settings = seating.settings.with_defaults(false, seating.chosen);
                seating.close_tables(|_| true);
                *self = AnyFormat::default();
            }
            _ => {}
        }
    }
}
