//! A best move, and a nudge toward it that does not give it away.

use serde::Serialize;
use tostadas_rules::{Move, Position, Side, Square, SquareSet};

use super::threat::{Threat, targets, threats};
use super::{favored, natural};
use crate::{Solution, Value};

/// Advice for a position's chooser, in two steps: `nudge` and `look`, and then the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Hint {
    /// What kind of move to look for.
    pub nudge: Nudge,
    /// Where to look: the piece to slide, or the empty squares of a 3×3 area to drop in.
    pub look: Vec<Square>,
    /// The most natural of the best moves.
    #[serde(rename = "move")]
    pub play: Move,
    /// The shapes that the nudge speaks of: the one completed, or those blocked or threatened.
    pub shapes: Vec<Threat>,
    /// The move's value for the side whose piece it moves.
    pub value: Value,
    /// Who stands to win.
    pub favored: Option<Side>,
}

/// What a hinted move does. The first of these that is true of it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum Nudge {
    /// It drops the opponent's piece where that does the opponent least good.
    Misplace,
    /// It wins at once.
    Win,
    /// It blocks a threat.
    Block,
    /// It threatens to win on two or more squares.
    DoubleThreat,
    /// It makes a threat.
    Threat,
    /// It holds out longest in a lost game.
    HoldOut,
    /// It keeps the draw where more than half of the moves lose.
    Defend,
    /// It quietly keeps the win or the draw.
    Build,
}

impl Hint {
    /// The hint for a position, unless it is won.
    pub fn of(position: &Position) -> Option<Hint> {
        let (play, next) = natural::best_move(position)?;
        let moves = Solution::of(position.rules()).moves(position);
        let (value, side) = (moves.first()?.value, position.turn());
        let blocked: Vec<_> =
            threats(position, !side).filter(|threat| threat.play.to() == play.to()).collect();
        let made = || threats(&next, side).collect();
        let (nudge, shapes) = match (next.goal(), targets(&next, side).len()) {
            _ if position.chooser() != side => (Nudge::Misplace, Vec::new()),
            (Some(goal), _) => (Nudge::Win, vec![Threat { play, goal }]),
            _ if !blocked.is_empty() => (Nudge::Block, blocked),
            // A threat is idle if the opponent wins first.
            _ if value == (Value::Loss { plies: 2 }) => (Nudge::HoldOut, Vec::new()),
            (_, 2..) => (Nudge::DoubleThreat, made()),
            (_, 1) => (Nudge::Threat, made()),
            _ if value < Value::Draw => (Nudge::HoldOut, Vec::new()),
            _ if value == Value::Draw && moves[(moves.len() - 1) / 2].value < Value::Draw => {
                (Nudge::Defend, Vec::new())
            }
            _ => (Nudge::Build, Vec::new()),
        };
        let look = match play {
            Move::Slide { from, .. } => vec![from],
            Move::Drop { to } => {
                let landings: SquareSet = position.legal_moves().map(Move::to).collect();
                (area_around(to) & landings).iter().collect()
            }
        };
        Some(Hint { nudge, look, play, shapes, value, favored: favored(position, value) })
    }
}

/// A 3×3 corner of the board in which a square lies.
fn area_around(square: Square) -> SquareSet {
    let inward = |at: u8| if at <= 2 { 1 } else { 3 };
    let middle = Square::new(inward(square.file()), inward(square.rank())).unwrap_or(square);
    middle.neighbors().with(middle)
}
