//! A game's positions, with who could force a win in each.

use serde::Serialize;
use tostadas_rules::{Game, Move, Position, Side};

use crate::coach::favored;
use crate::{Solution, Value};

/// A forced win of up to so many moves is one that a good player might have seen.
pub(crate) const IN_SIGHT: u8 = 4;

/// A win that can be forced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Force {
    /// Who can force it.
    pub side: Side,
    /// The moves of that side's pieces that it takes, which is 0 once the game is won.
    pub moves: u8,
}

/// Move `n` leads from position `n` to position `n + 1`.
pub(crate) struct Course<'a> {
    pub moves: &'a [Move],
    pub positions: Vec<Position>,
    pub forces: Vec<Option<Force>>,
    solution: &'static Solution,
}

impl Course<'_> {
    pub fn of(game: &Game) -> Course<'_> {
        let solution = Solution::of(game.rules());
        let positions: Vec<Position> = game.positions().collect();
        let force = |position| {
            let value = solution.value(position);
            Some(Force { side: favored(position, value)?, moves: value.moves()? })
        };
        let forces = positions.iter().map(force).collect();
        Course { moves: game.moves(), positions, forces, solution }
    }

    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    /// The moves in which a side could force a win in position `n`.
    pub fn wins_in(&self, side: Side, n: usize) -> Option<u8> {
        self.forces[n].filter(|force| force.side == side).map(|force| force.moves)
    }

    /// Whether move `n` kept a draw, where every other move lost.
    pub fn is_only_move(&self, n: usize) -> bool {
        let draws = |(_, next): &(Move, Position)| self.solution.value(next) == Value::Draw;
        self.forces[n].is_none()
            && self.forces[n + 1].is_none()
            && self.positions[n].successors().filter(draws).nth(1).is_none()
    }
}
