//! A Glicko-2 rating, in which each result is a rating period, and so is each day without one.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::{Encounter, Opponent, Score};
use crate::bot::{self, Level};

/// A rating stays between these.
const LOWEST: f64 = 100.0;
const HIGHEST: f64 = 3000.0;
/// How far off an opponent's measured rating may be.
const OPPONENT_DEVIATION: f64 = 50.0;
/// With a deviation above this, a rating is a first guess.
const SETTLED: f64 = 160.0;
/// After this many days away, nothing is known any more.
const LONGEST_ABSENCE: i32 = 1200;
/// For each win in a row against it, up to [`LONGEST_RUN`], Padrón plays this many deviations above the rating,
/// and for each loss below it. Even games alone would take dozens to find a strong newcomer's level.
const PROBE: f64 = 0.8;
const LONGEST_RUN: i8 = 3;

/// How strong a player is, and how well that is known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Rating {
    /// The number to show. A lead of 400 takes ten points in eleven.
    pub value: u16,
    /// Its standard error.
    pub deviation: f64,
    /// How much the player's strength changes, in Glicko-2's terms.
    pub volatility: f64,
    /// The wins in a row against Padrón, or minus the losses.
    pub streak: i8,
    /// The day of the last result.
    pub day: i32,
    /// The strength at which Padrón should play the next game.
    pub peer: u16,
    /// Whether it is more than a first guess.
    pub settled: bool,
}

impl Rating {
    /// Before any result: a little above somebody who has just learned the game.
    pub const NEWCOMER: Rating = Rating {
        value: 1000,
        deviation: 350.0,
        volatility: 0.06,
        streak: 0,
        day: 0,
        peer: 1000,
        settled: false,
    };

    /// The rating after one more result. Its numbers are rounded, so storing it changes nothing.
    #[must_use]
    pub fn after(&self, encounter: &Encounter) -> Rating {
        let (outcome, streak) = match encounter.score {
            Score::Win => (Outcomes::WIN, self.streak.max(0).saturating_add(1)),
            Score::Draw => (Outcomes::DRAW, 0),
            Score::Loss => (Outcomes::LOSS, self.streak.min(0).saturating_sub(1)),
        };
        // A run against a much weaker or stronger bot is no sign that the rating is off.
        let streak = if matches!(encounter.opponent, Opponent::Peer { .. }) { streak } else { 0 };
        let opponent = Glicko2Rating {
            rating: encounter.difficulty().clamp(LOWEST, HIGHEST),
            deviation: OPPONENT_DEVIATION,
            volatility: Rating::NEWCOMER.volatility,
        };
        let (new, _) = glicko2(&self.on(encounter.day), &opponent, &outcome, &Glicko2Config::new());
        let value = new.rating.clamp(LOWEST, HIGHEST).round();
        let probe = PROBE * new.deviation * f64::from(streak.clamp(-LONGEST_RUN, LONGEST_RUN));
        Rating {
            value: value as u16,
            deviation: (new.deviation * 10.0).round() / 10.0,
            volatility: (new.volatility * 1e6).round() / 1e6,
            streak,
            day: encounter.day,
            peer: ((value + probe) as u16).clamp(bot::WEAKEST, Level::Wasabi.rating()),
            settled: new.deviation <= SETTLED,
        }
    }

    /// What is known by a later day. Stored numbers may be anything, and Glicko-2's search for the
    /// volatility need not end for absurd ones.
    fn on(&self, day: i32) -> Glicko2Rating {
        let last = Glicko2Rating {
            rating: f64::from(self.value).clamp(LOWEST, HIGHEST),
            deviation: self.deviation.clamp(1.0, Rating::NEWCOMER.deviation),
            volatility: self.volatility.clamp(0.01, 0.2),
        };
        let days_between = 1..day.saturating_sub(self.day).min(LONGEST_ABSENCE);
        days_between.fold(last, |rating, _| decay_deviation(&rating))
    }
}

/// Results to rate.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts", optional_fields))]
pub struct RateSpec {
    /// The rating before them. Without it, a newcomer's.
    pub from: Option<Rating>,
    /// In the order in which they came.
    pub results: Vec<Encounter>,
}

/// The answer to a [`RateSpec`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Rated {
    /// The rating after each result.
    pub ratings: Vec<Rating>,
    /// The bots, to compare them with.
    pub anchors: Vec<Anchor>,
}

/// A bot's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Anchor {
    /// The bot.
    pub level: Level,
    /// Its rating.
    pub rating: u16,
}

impl RateSpec {
    /// Rates the results, one after another.
    pub fn rate(&self) -> Rated {
        let mut rating = self.from.unwrap_or(Rating::NEWCOMER);
        let ratings = self.results.iter().map(|encounter| {
            rating = rating.after(encounter);
            rating
        });
        let anchors = Level::ALL.map(|level| Anchor { level, rating: level.rating() });
        Rated { ratings: ratings.collect(), anchors: anchors.into() }
    }
}
