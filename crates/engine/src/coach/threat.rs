//! Goals that are one move from complete.

use serde::Serialize;
use tostadas_rules::{Goal, Move, Position, Side, SquareSet};

/// A goal that one move completes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Threat {
    /// The move.
    #[serde(rename = "move")]
    pub play: Move,
    /// The goal.
    pub goal: Goal,
}

/// What a position's chooser must watch out for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Threats {
    /// The chooser's opponent, whose shapes these are.
    pub side: Side,
    /// What that side completes on its next turn unless it is stopped.
    pub threats: Vec<Threat>,
    /// Where the chooser must not drop that side's piece, when that is the task.
    pub traps: Vec<Threat>,
    /// What the chooser can complete first, with this move.
    pub wins: Vec<Threat>,
}

impl Threats {
    /// Finds the threats in a position. It needs no solution.
    pub fn of(position: &Position) -> Threats {
        let side = !position.chooser();
        let none = Threats { side, threats: Vec::new(), traps: Vec::new(), wins: Vec::new() };
        match position.winner() {
            Some(_) => none,
            None if side == position.turn() => {
                Threats { traps: completions(position, side).collect(), ..none }
            }
            None => Threats {
                threats: threats(position, side).collect(),
                wins: completions(position, !side).collect(),
                ..none
            },
        }
    }
}

/// The wins that a side would have if it were its turn. A piece that its opponent drops is no
/// threat.
pub(crate) fn threats(position: &Position, side: Side) -> impl Iterator<Item = Threat> + use<> {
    let chooses = !position.rules().drops.opponent_chooses(position.pieces(side).len());
    chooses.then(|| completions(position, side)).into_iter().flatten()
}

/// The squares that a side threatens to win on. One move can block only one of them.
pub(crate) fn targets(position: &Position, side: Side) -> SquareSet {
    threats(position, side).map(|threat| threat.play.to()).collect()
}

/// The moves of a side's pieces that would form a goal, whoever chooses them.
pub(crate) fn completions(position: &Position, side: Side) -> impl Iterator<Item = Threat> + use<> {
    let (pieces, occupied) = (position.pieces(side), position.occupied());
    let goals = position.rules().goals;
    let (landings, sliders) = match Position::PIECES - pieces.len() {
        0 => (SquareSet::EMPTY, pieces),
        1 => (!occupied, SquareSet::EMPTY),
        _ => (SquareSet::EMPTY, SquareSet::EMPTY),
    };
    let plays = landings.iter().map(|to| Move::Drop { to }).chain(sliders.slides(occupied));
    plays.filter_map(move |play| Some(Threat { play, goal: goals.formed_by(pieces.after(play))? }))
}
