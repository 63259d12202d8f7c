//! Judges an answer by what it achieves, so that any move that meets the task counts.

use serde::{Deserialize, Serialize};
use tostadas_rules::{Game, Move};

use super::Task;
use crate::coach::{Explanation, best_move};
use crate::{Error, ErrorCode, GameSpec, Solution, Value};

/// An answer to judge.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct AnswerSpec {
    /// The puzzle's position as the start, and both sides' moves up to the solver's latest.
    pub game: GameSpec,
    /// The puzzle's task.
    pub task: Task,
}

impl AnswerSpec {
    /// Reads the game and judges its last move.
    ///
    /// # Errors
    ///
    /// If the game is unreadable or against the rules, or the last move is not the solver's.
    pub fn judge(&self) -> Result<Judgement, Error> {
        Judgement::of(&self.game.play()?, self.task).ok_or_else(|| {
            Error::new(ErrorCode::BadRequest, "the last move must be the puzzle solver's")
        })
    }
}

/// The verdict on an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Judgement {
    /// Where the answer leaves the task.
    pub progress: Progress,
    /// The opponent's most stubborn reply, unless the game is over.
    pub reply: Option<Move>,
    /// The win that follows from the answer, for either side, unless it draws.
    pub win: Option<Explanation>,
    /// The solver's moves from the start of the puzzle to the win, if the answer wins.
    pub total_moves: Option<usize>,
}

/// Where an answer leaves a [`Task`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum Progress {
    /// The task is done.
    Solved,
    /// The win will come in time.
    OnTrack,
    /// The answer wins, but too slowly.
    TooSlow,
    /// The answer only draws.
    Draws,
    /// The answer loses.
    Loses,
}

impl Judgement {
    /// Judges the last move of a game that starts at a puzzle, if that move is the solver's.
    pub fn of(game: &Game, task: Task) -> Option<Judgement> {
        let (&answer, earlier) = game.moves().split_last()?;
        let before = game.positions().nth(earlier.len())?;
        if before.turn() != game.start().turn() {
            return None;
        }
        let after = game.position();
        let value = Solution::of(game.rules()).value(&after).before_move();
        // The answer is both the last of the moves played and the first of those that win.
        let total = |moves: u8| game.full_moves() + usize::from(moves) - 1;
        let total_moves = value.moves().filter(|_| value > Value::Draw).map(total);
        let progress = match (task, value) {
            (_, Value::Loss { .. }) => Progress::Loses,
            (Task::Defend, _) => Progress::Solved,
            (_, Value::Draw) => Progress::Draws,
            (Task::Win { moves }, _) if total_moves > Some(moves.into()) => Progress::TooSlow,
            (_, Value::Win { plies: 1 }) => Progress::Solved,
            _ => Progress::OnTrack,
        };
        let reply = best_move(&after).map(|(reply, _)| reply);
        Some(Judgement { progress, reply, win: Explanation::of(&before, answer), total_moves })
    }
}
