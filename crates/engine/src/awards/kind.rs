//! The awards, and how glad a guest is of each.

use serde::Serialize;

/// What an award says of its guest, or of their team. `docs/finale.md` has the exact conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum AwardKind {
    /// Came first, as one of `count` who did.
    Champion,
    /// Ended the rival's `count` wins in a row.
    GiantKiller,
    /// Beat the rival, who won the party.
    ChampionBeater,
    /// Did not lose a game that the rival could have won in one move.
    GreatEscape,
    /// Won a game that the rival could have won by force in `count` moves.
    Comeback,
    /// Made a goal in `count` moves, and nobody made one in fewer.
    Lightning,
    /// Won with a square of `count` by `count`.
    BigSquare,
    /// Won with a tilted square.
    TiltedSquare,
    /// Lost none of `count` games.
    Unbeaten,
    /// Won `count` in a row.
    Streak,
    /// Picked `count` winners, and nobody picked more.
    BestPicker,
    /// Voted for `count` moves that were played, and no teammate did for more.
    TeamVoice,
    /// Played a game of `count` moves, and none was longer.
    Marathon,
    /// Made a goal without a mistake, in `count` moves.
    Flawless,
    /// Found the one move that did not lose, `count` times in one game.
    OnlyMoves,
    /// Beat the rival, having lost to them before.
    Payback,
    /// Threatened the rival on two squares at once, and won.
    DoubleThreat,
    /// Lasted `count` moves against the rival, who won the party.
    PushedChampion,
    /// Could have forced a win over the rival in `count` moves.
    WithinReach,
    /// Lost their first game and won their last.
    StrongFinish,
    /// Blocked `count` threats.
    Wall,
    /// Drew with the rival.
    Peacemaker,
    /// Made `count` threats.
    Troublemaker,
    /// Played `count` games, and nobody played more.
    Tireless,
    /// Made `count` moves in a row of a game that was not lost, and none a mistake.
    SteadyHand,
    /// Won `count` games.
    Winner,
    /// Picked `count` winners.
    GoodEye,
    /// Voted for `count` moves that were played.
    TeamPlayer,
    /// Played the rival, who won the party.
    Fearless,
    /// Played `count` different opponents.
    Mingler,
    /// Played `count` games on paper.
    OldSchool,
    /// Played `count` games.
    GoodSport,
    /// Was one of `count` guests.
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
