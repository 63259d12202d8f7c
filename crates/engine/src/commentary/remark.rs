//! The things that can be said.

use serde::Serialize;
use tostadas_rules::Side;

/// One thing that is said about one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Remark {
    /// What is said.
    pub kind: RemarkKind,
    /// The number of plies played when it is said.
    pub ply: usize,
    /// The player whom it is about.
    pub side: Side,
    /// The number that its kind speaks of, or else 0.
    pub count: u32,
}

/// What a remark says of its player. Moves are those that the player chose, whoever's piece moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum RemarkKind {
    /// Had a win in `count` moves, and it is gone.
    MissedWin,
    /// Could have been beaten in `count` moves, and is level again.
    Escape,
    /// Found the one move that did not lose, with no threat on the board to point to it.
    OnlyMove,
    /// Found one of just `count` moves that did not lose, with no threat on the board.
    NarrowPath,
    /// Blocked a line or a small square that was one move from complete.
    Block,
    /// Blocked a big or tilted square that was one move from complete.
    SharpBlock,
    /// Found the one move that did not lose, `count` times in a row.
    Defense,
    /// Won with a square of `count` by `count`, which is 3 or more.
    BigSquare,
    /// Won with a tilted square.
    TiltedSquare,
    /// Beat a player who had done much better.
    Upset,
    /// Ended the opponent's `count` wins in a row.
    StreakEnded,
    /// Has now won `count` in a row.
    Streak,
    /// Won for the first time, after some losses.
    FirstWin,
    /// Won a game that the opponent could have won in `count` moves.
    Comeback,
    /// Won before any piece slid.
    QuickWin,
    /// Forced the win by the shortest way, over the last `count` moves.
    PerfectFinish,
    /// Won by threatening on two squares at once.
    DoubleThreat,
    /// Lost, one move from a goal of their own.
    SoClose,
    /// Played a game of `count` moves. It is said of the loser, or of x after a draw.
    LongFight,
}
