//! The awards, the condition of each, and how glad a guest is of it.
//!
//! Called-off games count for nothing. To *beat* somebody is to win other than by time or their
//! leaving. A *goal* is a win on the board. A *mistake* changes the result with best play. *The
//! champion* came first alone, in a party without teams. Those who tie for a superlative all hold
//! it, and those who were on a team for all of its games can get its awards.

use serde::Serialize;

/// What an award says of its guest, or of their team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum AwardKind {
    /// Came first with at least one win, as one of `count` who did, in a party without teams.
    Champion,
    /// Beat the rival, who had won `count` in a row: 3 or more.
    GiantKiller,
    /// Beat the rival, who is the champion.
    ChampionBeater,
    /// Beat or drew with the rival, who had had a win in one.
    GreatEscape,
    /// Made a goal against the rival, whose shortest forced win had been in `count` moves: 2 to 4.
    Comeback,
    /// Made a goal in `count` moves, and nobody made one in fewer.
    Lightning,
    /// Won with a square of `count` by `count`: 3 or more.
    BigSquare,
    /// Won with a tilted square.
    TiltedSquare,
    /// Lost none of `count` games: 3 or more.
    Unbeaten,
    /// Won `count` in a row: 3 or more.
    Streak,
    /// Picked `count` winners, 2 or more, and nobody picked more.
    BestPicker,
    /// Voted for `count` moves that were played, 2 or more, and no teammate did for more.
    TeamVoice,
    /// Played a game of `count` moves, 8 or more, and none was longer.
    Marathon,
    /// Made a goal without a mistake, in `count` moves: 5 or more.
    Flawless,
    /// Kept a draw where every other move lost, `count` times in one game: 2 or more.
    OnlyMoves,
    /// Beat the rival, having lost to them before.
    Payback,
    /// Beat the rival by threatening on two squares at once, with the last move before the end.
    DoubleThreat,
    /// Lasted `count` moves, 8 or more, against the champion, and did not beat them.
    PushedChampion,
    /// Could have forced a win over the rival in `count` moves, at most 4, and did not win.
    WithinReach,
    /// Lost their first game and won their last.
    StrongFinish,
    /// Met `count` threats with a move that left none.
    Wall,
    /// Drew with the rival, on paper or after 8 moves or more.
    Peacemaker,
    /// Made `count` threats, while the opponent had none.
    Troublemaker,
    /// Played `count` games, 3 or more. Nobody played more, and somebody played fewer.
    Tireless,
    /// Made `count` moves in a row, 5 or more, with no mistake and none in a lost position.
    SteadyHand,
    /// Won `count` games.
    Winner,
    /// Picked `count` winners.
    GoodEye,
    /// Voted for `count` moves that were played.
    TeamPlayer,
    /// Played the rival, who is the champion.
    Fearless,
    /// Played `count` different opponents: 3 or more.
    Mingler,
    /// Played `count` games on paper.
    OldSchool,
    /// Played `count` games, and has none of the above.
    GoodSport,
    /// Was one of `count` guests, and has none of the above.
    GoodCompany,
}

impl AwardKind {
    /// How good an award of this kind and count is. One of 0 is only for a guest with no other.
    pub(super) fn merit(self, count: u32) -> u32 {
        use AwardKind::*;
        let (more, fewer) = (count.min(10), 10 - count.min(10));
        match self {
            Champion if count == 1 => 1000,
            Champion => 70,
            GiantKiller => 95 + more,
            ChampionBeater | GreatEscape => 90,
            Comeback => 78 + fewer,
            Lightning | BestPicker | TeamVoice => 80,
            Unbeaten => 70 + 2 * more,
            TiltedSquare => 76,
            BigSquare | Streak => 60 + 3 * more,
            Marathon => 68,
            Flawless | Payback => 60,
            OnlyMoves => 50 + 3 * more,
            DoubleThreat => 55,
            PushedChampion => 44 + more,
            WithinReach => 40 + fewer,
            StrongFinish => 46,
            Peacemaker => 42,
            Wall | Winner | GoodEye | TeamPlayer => 30 + 2 * more,
            Troublemaker | SteadyHand => 22 + 2 * more,
            Tireless => 34,
            Fearless => 24,
            Mingler | OldSchool => 16 + more,
            GoodSport | GoodCompany => 0,
        }
    }
}
