//! A finished game in hindsight.

use serde::Serialize;
use tostadas_rules::{Game, Outcome, View};

use super::course::{Course, Force, IN_SIGHT};

/// The most plies that are replayed.
const LONGEST: usize = 8;
/// The last plies, which are always replayed.
const FINISH: usize = 4;

/// How a game went, and the part that is worth seeing again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Recap {
    /// Who could force a win, at the start and after each ply.
    pub forces: Vec<Option<Force>>,
    /// The ply, from 1, after which best play always led to the game's result. There is none if it
    /// did so from the start, or does not at the end, or if a draw let go of no win in sight.
    pub turning: Option<usize>,
    /// The boards to replay, in order: from before the turning point to the end. If those are far
    /// apart, the middle is left out.
    pub frames: Vec<View>,
}

impl Recap {
    pub(super) fn of(game: &Game, course: &Course<'_>, outcome: Outcome) -> Recap {
        let (end, winner) = (course.plies(), outcome.winner());
        let turning = (course.forces.iter())
            .rposition(|force| force.map(|force| force.side) != winner)
            .filter(|&n| n < end)
            .filter(|&n| winner.is_some() || course.forces[n].is_some_and(|f| f.moves <= IN_SIGHT))
            .map(|n| n + 1);
        let is_shown = |ply: usize| {
            let near = |turn: usize| ply + 1 >= turn && (ply <= turn || end - turn < LONGEST);
            ply + FINISH >= end || turning.is_some_and(near)
        };
        let mut game = game.clone();
        let mut frames = Vec::new();
        for ply in (0..=end).rev() {
            if is_shown(ply) {
                frames.push(View::of(&game));
            }
            game.undo();
        }
        frames.reverse();
        Recap { forces: course.forces.clone(), turning, frames }
    }
}
