//! Puzzles, found in plausible play whenever they are asked for and never stored.
//!
//! A date's puzzle must stay the same for ever, so nothing in `daily`, `dice`, `grade`,
//! `play` and `ramp` may be retuned. They use only the rules and exact values, in integer arithmetic.
//!
//! ```
//! use tostadas_engine::puzzle::{Grade, Puzzle, Task};
//!
//! let monday = Puzzle::daily("2027-01-04".parse()?);
//! assert_eq!((monday.task, monday.grade), (Task::Win { moves: 2 }, Grade::Easy));
//! # Ok::<(), tostadas_engine::Error>(())
//! ```

mod answer;
mod daily;
mod date;
mod dice;
mod grade;
mod play;
mod ramp;

use serde::{Deserialize, Serialize};
use tostadas_rules::{Move, Position, Rules, Setup};

pub use self::answer::{AnswerSpec, Judgement, Progress};
pub(crate) use self::daily::pattern;
pub use self::date::Date;
pub use self::grade::Grade;
use self::play::Sparring;
pub use self::ramp::{Ramp, RampSpec};
use crate::Error;

/// A position and what to do in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Puzzle {
    /// The rules in force.
    pub rules: Rules,
    /// The position. Its side to move is the solver's.
    pub position: Setup,
    /// The opponent's move that led to it.
    pub last: Move,
    /// What to do.
    pub task: Task,
    /// How hard it is to see.
    pub grade: Grade,
}

/// What a [`Puzzle`] asks of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum Task {
    /// Win against any defense.
    Win {
        /// In at most this many moves.
        moves: u8,
    },
    /// Find the only move that does not lose.
    Defend,
}

/// Which puzzle is wanted.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum PuzzleSpec {
    /// A day's puzzle.
    Daily {
        /// The day, as `2027-01-31`.
        date: String,
    },
    /// One of an endless supply.
    Practice {
        /// How hard it should be.
        grade: Grade,
        /// Which one.
        seed: u32,
    },
    /// The next one in a race against the clock.
    Rush {
        /// Which one.
        seed: u32,
        /// How many the race has seen solved.
        solved: u32,
    },
}

impl PuzzleSpec {
    /// Finds the puzzle.
    ///
    /// # Errors
    ///
    /// If the date is not one.
    pub fn find(&self) -> Result<Puzzle, Error> {
        Ok(match self {
            PuzzleSpec::Daily { date } => Puzzle::daily(date.parse()?),
            PuzzleSpec::Practice { grade, seed } => Puzzle::practice(*grade, *seed),
            PuzzleSpec::Rush { seed, solved } => Puzzle::rush(*seed, *solved),
        })
    }
}

impl Puzzle {
    /// A puzzle of a grade. Every third seed gives a defense.
    ///
    /// A seed gives the same puzzle in every release, since a class's sheets are made of them.
    pub fn practice(grade: Grade, seed: u32) -> Puzzle {
        // Days take the seeds below 2^32.
        let seed_of_play = (grade as u64 + 1) << 32 | u64::from(seed);
        Puzzle::search(seed_of_play, grade, seed.is_multiple_of(3), |_| true)
    }

    /// A puzzle for a rush, in which so many are solved. The first few take only a glance.
    pub fn rush(seed: u32, solved: u32) -> Puzzle {
        match solved {
            ..4 => Puzzle::search(seed.into(), Grade::Easy, solved % 2 == 1, grade::is_at_a_glance),
            4..10 => Puzzle::practice(Grade::Easy, seed),
            10..16 => Puzzle::practice(Grade::Medium, seed),
            16..22 => Puzzle::practice(Grade::Hard, seed),
            22.. => Puzzle::practice(Grade::Expert, seed),
        }
    }

    /// The first puzzle of a kind that arises in a seed's games, in a position that `admits` takes.
    fn search(
        seed: u64,
        grade: Grade,
        is_defense: bool,
        admits: impl Fn(&Position) -> bool,
    ) -> Puzzle {
        let mut sparring = Sparring::new(seed);
        loop {
            let (last, position) = sparring.step();
            if admits(&position)
                && let Some((task, found)) = grade::assess(&position)
                && (found, task == Task::Defend) == (grade, is_defense)
            {
                let (rules, position) = (position.rules(), position.setup());
                return Puzzle { rules, position, last, task, grade };
            }
        }
    }
}
