//! What was wrong with a move, and how hard that was to see.

use serde::Serialize;
use tostadas_rules::{Move, Position};

use super::{Explanation, natural};

/// What a better move would have done, or spared its chooser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Mistake {
    /// The most natural of the best moves.
    pub better: Move,
    /// The winner's moves that the chooser had to look ahead, for the first of the reasons.
    pub foresight: u8,
    /// How hard that is.
    pub sight: Sight,
    /// One or two reasons, the easier to see first. One that the chooser wins is the win that
    /// `better` had. One that the opponent wins follows from the move played.
    pub reasons: Vec<Explanation>,
}

/// How hard a forced win is to see. A line of nothing but threats is easier than its length says,
/// since each reply is forced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum Sight {
    /// One move.
    Easy,
    /// Two moves, or three that are forcing.
    Findable,
    /// Up to four moves, or seven that are forcing.
    Hard,
    /// Anything longer.
    Deep,
}

impl Sight {
    fn of(win: &Explanation) -> Sight {
        match (win.moves, win.forcing) {
            (..=1, _) => Sight::Easy,
            (2, _) | (3, true) => Sight::Findable,
            (..=4, _) | (..=7, true) => Sight::Hard,
            _ => Sight::Deep,
        }
    }
}

impl Mistake {
    /// Compares a move with the best one.
    pub(super) fn of(position: &Position, played: Move) -> Option<Mistake> {
        let (better, _) = natural::best_move(position)?;
        let chooser = position.chooser();
        let missed = Explanation::of(position, better).filter(|win| win.winner == chooser);
        let allowed = Explanation::of(position, played).filter(|win| win.winner != chooser);
        let mut reasons: Vec<_> = missed.into_iter().chain(allowed).collect();
        reasons.sort_by_key(|win| (Sight::of(win), win.moves));
        let first = reasons.first()?;
        Some(Mistake { better, foresight: first.moves, sight: Sight::of(first), reasons })
    }
}
