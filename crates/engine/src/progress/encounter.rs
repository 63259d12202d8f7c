//! A result that moves a rating, and how strong the opposition was.

use serde::Deserialize;
use tostadas_rules::Side;

use super::Rating;
use crate::bot::Level;
use crate::puzzle::Grade;

/// A game or a puzzle, as it went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts", optional_fields))]
pub struct Encounter {
    /// Whom or what it was against.
    pub opponent: Opponent,
    /// The player's side, in a game.
    pub side: Option<Side>,
    /// How it ended.
    pub score: Score,
    /// When.
    pub day: i32,
}

/// An opponent whose rating is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum Opponent {
    /// One of the five bots.
    Bot {
        /// Which.
        level: Level,
    },
    /// Padrón.
    Peer {
        /// The rating that it played at. Without it, a newcomer's.
        #[cfg_attr(feature = "ts", ts(optional))]
        strength: Option<u16>,
    },
    /// A puzzle, which the player beats by solving it.
    Puzzle {
        /// How hard it was.
        grade: Grade,
    },
}

/// The player's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub enum Score {
    /// A win.
    Win,
    /// A draw.
    Draw,
    /// A loss.
    Loss,
}

impl Encounter {
    /// What it is worth to start a game, in rating points, by the bots' games.
    pub const START: f64 = 180.0;

    /// The rating of a player for whom this is an even chance.
    pub(super) fn difficulty(&self) -> f64 {
        let rating = f64::from(self.opponent.rating());
        match self.side {
            Some(Side::X) => rating - Encounter::START,
            Some(Side::O) => rating + Encounter::START,
            None => rating,
        }
    }
}

impl Opponent {
    /// Its rating. A grade's is the strength at which Padrón solves half of its puzzles.
    pub fn rating(self) -> u16 {
        match self {
            Opponent::Bot { level } => level.rating(),
            Opponent::Peer { strength } => strength.unwrap_or(Rating::NEWCOMER.peer),
            Opponent::Puzzle { grade: Grade::Easy } => 1150,
            Opponent::Puzzle { grade: Grade::Medium } => 1275,
            Opponent::Puzzle { grade: Grade::Hard } => 1625,
            Opponent::Puzzle { grade: Grade::Expert } => 1900,
        }
    }
}
