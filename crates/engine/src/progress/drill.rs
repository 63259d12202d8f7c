//! A player's own mistake, as a puzzle that never looks the same twice running.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Move, Position, Rules, Setup};

use super::Family;
use crate::Error;
use crate::coach::{Explanation, best_move};
use crate::puzzle::{Grade, Puzzle, Task, pattern};
use crate::solver::Symmetry;

/// A win of more moves than this is nothing that a player could be asked to have seen.
const DEEPEST: u8 = 3;

/// A position to practice, and how far that has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Drill {
    /// The same for two drills only if one is a turn or reflection of the other.
    pub key: String,
    /// The rules in force.
    pub rules: Rules,
    /// The position as it was in the game.
    pub position: Setup,
    /// The opponent's move that led to it.
    pub last: Move,
    /// What to do. Several moves may defend.
    pub task: Task,
    /// How hard it is to see.
    pub grade: Grade,
    /// The opponent's shape, if the mistake let it be completed at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub shape: Option<Family>,
    /// How many times running it has been solved when it was due.
    pub step: u8,
    /// How many times it has been answered.
    pub shown: u32,
    /// The day on which it is next due, unless it is learned. A new one is due from day 0.
    pub due: Option<i32>,
    /// The day on which it was last answered.
    pub seen: Option<i32>,
}

impl Drill {
    /// The drill for a move that changed the result, if its fault can be seen.
    pub(super) fn of(position: &Position, last: Move, slip: Move) -> Option<Drill> {
        let (rules, side) = (position.rules(), position.turn());
        // In a puzzle, each side moves its own pieces from there on.
        let fewest = position.pieces(side).len().min(position.pieces(!side).len());
        if (fewest..Position::PIECES).any(|placed| rules.drops.opponent_chooses(placed)) {
            return None;
        }
        let missed = Explanation::of(position, best_move(position)?.0);
        let allowed = Explanation::of(position, slip).filter(|win| win.winner != side);
        let win = missed.into_iter().chain(allowed).min_by_key(|win| win.moves)?;
        let is_defense = win.winner != side;
        (win.moves <= DEEPEST).then(|| Drill {
            key: format!("{rules} {:x}", pattern(position)),
            rules,
            position: position.setup(),
            last,
            task: if is_defense { Task::Defend } else { Task::Win { moves: win.moves } },
            grade: Grade::ALL[usize::from(win.moves) - 1],
            shape: (is_defense && win.moves == 1).then_some(Family::of(win.goal.shape)),
            step: 0,
            shown: 0,
            due: Some(0),
            seen: None,
        })
    }

    /// The puzzle to set next. It goes through every look that the position has, and the one from
    /// the game comes last.
    ///
    /// # Errors
    ///
    /// If the position is against the rules.
    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        let Drill { rules, position, task, grade, .. } = *self;
        Position::new(position, rules)?;
        let mut looks: Vec<(Setup, Symmetry)> = Vec::new();
        for symmetry in Symmetry::ALL {
            let pieces = BySide::from_fn(|side| symmetry.apply(position.pieces[side]));
            if looks.iter().all(|(known, _)| known.pieces != pieces) {
                looks.push((Setup { pieces, ..position }, symmetry));
            }
        }
        let (position, symmetry) = looks[looks.len() - 1 - self.shown as usize % looks.len()];
        let to = symmetry.moved(self.last.to());
        let slide = |from| Move::Slide { from: symmetry.moved(from), to };
        let last = self.last.from().map_or(Move::Drop { to }, slide);
        Ok(Puzzle { rules, position, last, task, grade })
    }
}
