//! Formats decide who plays whom, and what the standings count.

mod activity;
mod crowd;
mod plan;
mod score;
mod series;
mod tournament;
mod winner_stays;

use serde::{Deserialize, Serialize};

use crate::guest::Guest;
use crate::seating::{GameResult, NoShow, Seating};
use crate::standings::Merit;
use crate::{BotLevel, Command, GuestId, Millis, Refusal, Scoring, TieBreak};
pub use activity::Activity;
use crowd::Crowd;
pub use crowd::CrowdView;
pub use plan::{Estimate, Plan};
pub use score::Score;
use series::Series;
pub use series::{SeriesPlayer, SeriesView};
use tournament::Tournament;
pub use tournament::{Pairing, PairingState, System, TournamentView};
use winner_stays::WinnerStays;
pub use winner_stays::{Holder, WinnerStaysView};

pub(crate) trait Format {
    /// Seats guests and closes tables. The room calls it after anything but an ordinary move, so it
    /// looks at how things stand, not at what happened. It must seat only guests who are available.
    fn arrange(&mut self, seating: &mut Seating, now: Millis);

    /// Counts a result. The room calls it once for each game that ends, ahead of `arrange`.
    fn count(&mut self, result: &GameResult);

    /// Notes that a call came to nothing. Its table is closed already.
    fn skip(&mut self, _: &NoShow) {}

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

    /// The running score, if the same two sides play every game.
    fn score(&self) -> Option<Score> {
        None
    }

    /// The wins to show beside a guest's name at a table.
    fn table_wins(&self, _: GuestId) -> Option<u32> {
        None
    }

    /// What its points count, and what breaks ties.
    fn scoring(&self) -> (Scoring, &'static [TieBreak]) {
        (Scoring::Wins, &[TieBreak::BestStreak, TieBreak::FewestLosses])
    }

    /// Everybody who belongs in the standings, with the figures that `scoring` names.
    fn merits(&self, seating: &Seating) -> Vec<Merit> {
        let listed =
            seating.guests.list.iter().filter(|it| it.wants_to_play() || it.tally.games() > 0);
        let merit = |it: &Guest| Merit {
            guest: it.id,
            points: it.tally.wins,
            tie_breaks: vec![it.tally.best_streak, it.tally.losses],
        };
        listed.map(merit).collect()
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
}

/// A format as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum AnyFormat {
    Series(Series),
    WinnerStays(WinnerStays),
    Tournament(Tournament),
    Crowd(Crowd),
}

impl Default for AnyFormat {
    fn default() -> AnyFormat {
        AnyFormat::Series(Series::default())
    }
}

impl AnyFormat {
    pub fn get(&self) -> &dyn Format {
        match self {
            AnyFormat::Series(it) => it,
            AnyFormat::WinnerStays(it) => it,
            AnyFormat::Tournament(it) => it,
            AnyFormat::Crowd(it) => it,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn Format {
        match self {
            AnyFormat::Series(it) => it,
            AnyFormat::WinnerStays(it) => it,
            AnyFormat::Tournament(it) => it,
            AnyFormat::Crowd(it) => it,
        }
    }

    /// The default party is a series for two guests and winner stays on for more.
    pub fn fit_to_guests(&mut self, seating: &mut Seating, now: Millis) {
        match self {
            AnyFormat::Series(series) if series.is_outgrown(seating) => {
                seating.settings = seating.settings.with_defaults(true, seating.chosen);
                seating.adopt_tables();
                *self = AnyFormat::WinnerStays(WinnerStays::around(seating));
            }
            AnyFormat::WinnerStays(_)
                if seating.guests.players().count() < 3 && seating.is_quiet(now) =>
            {
                seating.settings = seating.settings.with_defaults(false, seating.chosen);
                seating.close_tables(|_| true);
                *self = AnyFormat::default();
            }
            _ => {}
        }
    }
}
