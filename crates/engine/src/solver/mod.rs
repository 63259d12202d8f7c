//! Solves the game exactly, whole rows of positions at a time.
//!
//! There is one [`Table`] of values for each number of pieces on the board. [`sliding`] makes the
//! one for eight pieces, and [`drops`] makes each of the others from the one after it. Both stand
//! on the layout that [`grid`] explains, so read that first.

mod census;
mod classes;
mod drops;
mod grid;
mod marks;
mod memory;
mod score;
mod slides;
mod sliding;
mod symmetry;
mod table;
mod tally;
mod threads;

use std::cmp::Reverse;
use std::fmt;
use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};

use serde::Serialize;
use tostadas_rules::{Drops, Goals, Move, Position, Rules};

pub use self::census::Count;
use self::score::Score;
pub(crate) use self::symmetry::Symmetry;
use self::table::Table;
use self::threads::Threads;
use crate::Value;

/// The pieces on the board once all are down.
const ALL_DOWN: usize = 2 * Position::PIECES;

/// The value of every position under one rule set.
///
/// ```
/// use tostadas_engine::{Solution, Value};
/// use tostadas_rules::{Position, Rules};
///
/// let start = Position::start(Rules::default());
/// let solution = Solution::of(start.rules());
/// assert_eq!(solution.value(&start), Value::Win { plies: 13 });
/// assert_eq!(solution.moves(&start)[0].play.to_string(), "c3");
/// ```
pub struct Solution {
    rules: Rules,
    /// By the number of pieces on the board, from 1. The empty board is valued by its moves.
    tables: Vec<Arc<Table>>,
}

/// A move and what it is worth to the side whose piece it moves. The value counts the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct MoveValue {
    /// The move.
    #[serde(rename = "move")]
    pub play: Move,
    /// Its value.
    pub value: Value,
}

/// Something made once for each choice of goals and drops.
type ByGoalsAndDrops<T> = [[T; Drops::ALL.len()]; Goals::ALL.len()];

impl Solution {
    /// The shared solution. The first call for a rule set blocks while all cores solve it, and
    /// simultaneous calls wait for that one solve. Rule sets share what tables they can.
    pub fn of(rules: Rules) -> &'static Solution {
        static SOLUTIONS: ByGoalsAndDrops<[OnceLock<Solution>; 2]> =
            [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
        let Rules { goals, drops, no_center } = rules;
        SOLUTIONS[goals as usize][drops as usize][usize::from(no_center)].get_or_init(|| {
            Solution::from_tables(rules, |pieces, after| {
                let solve = || solve_table(rules, after, Threads::new(None));
                shared_table(rules, pieces).get_or_init(solve).clone()
            })
        })
    }

    /// Solves from nothing and shares nothing, on at most `threads` threads or else on all cores.
    pub fn solve(rules: Rules, threads: Option<NonZeroUsize>) -> Solution {
        let threads = Threads::new(threads);
        Solution::from_tables(rules, |_, after| solve_table(rules, after, threads))
    }

    /// Gets the tables from the last to the first, each given the one after it.
    fn from_tables(rules: Rules, table: impl Fn(usize, Option<&Table>) -> Arc<Table>) -> Solution {
        let mut tables: Vec<Arc<Table>> = Vec::new();
        for pieces in (1..=ALL_DOWN).rev() {
            tables.insert(0, table(pieces, tables.first().map(Arc::as_ref)));
        }
        Solution { rules, tables }
    }

    /// The rules that this solves.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A position's value for its side to move. The position must be under this solution's rules.
    #[inline]
    pub fn value(&self, position: &Position) -> Value {
        debug_assert_eq!(position.rules(), self.rules);
        if position.occupied().is_empty() {
            return self.moves(position)[0].value;
        }
        Value::from(*self.score(position))
    }

    /// The score of a position that has a piece down.
    #[inline]
    fn score(&self, position: &Position) -> &Score {
        let (other, mover) = (position.pieces(!position.turn()), position.pieces(position.turn()));
        self.tables[position.occupied().len() - 1].get(other, mover)
    }

    /// Every legal move with its value, the chooser's best first and equals in the order of
    /// [`Position::legal_moves`]. The position must be under this solution's rules.
    ///
    /// Values are the side to move's, so they rise along the list when its opponent chooses.
    pub fn moves(&self, position: &Position) -> Vec<MoveValue> {
        debug_assert_eq!(position.rules(), self.rules);
        let mut found = Vec::with_capacity(32);
        position.successors().for_each(|(play, next)| found.push((play, self.score(&next))));
        // Read in a loop of their own, the scores come from memory together and not one by one.
        let mut scores: Vec<_> = found.iter().map(|&(play, &next)| (play, next)).collect();
        if position.chooser() == position.turn() {
            scores.sort_by_key(|&(_, next)| next);
        } else {
            scores.sort_by_key(|&(_, next)| Reverse(next));
        }
        let valued = |(play, next)| MoveValue { play, value: Value::from(next).before_move() };
        scores.into_iter().map(valued).collect()
    }

    /// How many positions have each value, by pieces on the board and then by plies.
    pub fn census(&self) -> Vec<Count> {
        let start = self.value(&Position::start(self.rules));
        let later = self.tables.iter().flat_map(|table| census::count(table, self.rules.goals));
        [Count { pieces: 0, value: start, positions: 1 }].into_iter().chain(later).collect()
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("rules", &self.rules).finish_non_exhaustive()
    }
}

fn solve_table(rules: Rules, after: Option<&Table>, threads: Threads) -> Arc<Table> {
    Arc::new(match after {
        None => sliding::solve(rules.goals, threads),
        Some(after) => drops::solve(rules, after, threads),
    })
}

/// Where a table is kept. Rule sets share it if they agree on who chooses the drops still to come.
fn shared_table(rules: Rules, pieces: usize) -> &'static OnceLock<Arc<Table>> {
    static TABLES: ByGoalsAndDrops<[OnceLock<Arc<Table>>; ALL_DOWN]> =
        [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
    let agrees = |other: &Drops| {
        (pieces / 2..Position::PIECES)
            .all(|placed| other.opponent_chooses(placed) == rules.drops.opponent_chooses(placed))
    };
    let first_alike = Drops::ALL.into_iter().find(agrees).unwrap_or(rules.drops);
    &TABLES[rules.goals as usize][first_alike as usize][pieces - 1]
}
