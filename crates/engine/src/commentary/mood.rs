//! Faces and drama. They are made from remarks, and never see a position.

use serde::Serialize;
use tostadas_rules::{BySide, Outcome, Termination};

use super::{Remark, RemarkKind};

/// How a player looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub enum Mood {
    /// At rest.
    Smile,
    /// Delighted.
    Joy,
    /// Beaten.
    Sad,
    /// Surprised.
    Wow,
    /// Pleased with a clever move.
    Sly,
}

/// A remark adds to a game's drama for so many plies, less with each.
const AFTERGLOW: usize = 8;

/// How much a remark stirs the room.
fn stir(remark: &Remark) -> usize {
    use RemarkKind::*;
    match remark.kind {
        StreakEnded | Upset | Comeback | MissedWin | Escape | Defense => 32,
        BigSquare | TiltedSquare | FirstWin | OnlyMove | SharpBlock => 24,
        PerfectFinish | DoubleThreat | SoClose | LongFight | QuickWin | Streak => 12,
        NarrowPath | Block => 12,
    }
}

pub(super) fn during(remarks: &[Remark], ply: usize) -> BySide<Mood> {
    let Some(remark) = remarks.last().filter(|remark| remark.ply == ply) else {
        return BySide::from_fn(|_| Mood::Smile);
    };
    let (own, other) = match remark.kind {
        RemarkKind::MissedWin => (Mood::Wow, Mood::Sly),
        RemarkKind::Escape => (Mood::Joy, Mood::Wow),
        RemarkKind::NarrowPath | RemarkKind::Block => (Mood::Sly, Mood::Smile),
        _ => (Mood::Sly, Mood::Wow),
    };
    BySide::from_fn(|side| if side == remark.side { own } else { other })
}

pub(super) fn after(closing: &[Remark], outcome: Outcome) -> BySide<Mood> {
    use RemarkKind::*;
    let stuns = |remark: &Remark| {
        matches!(remark.kind, BigSquare | TiltedSquare | Upset | StreakEnded | Comeback | QuickWin)
    };
    BySide::from_fn(|side| match outcome.winner() {
        None => Mood::Smile,
        Some(winner) if winner == side => Mood::Joy,
        Some(_) if closing.iter().any(stuns) => Mood::Wow,
        Some(_) => Mood::Sad,
    })
}

/// It rises as the board fills, sags as a game drags on, and leaps at a remark.
pub(super) fn drama_during(remarks: &[Remark], ply: usize) -> u8 {
    let stage = 5 * ply.min(8) - ply.saturating_sub(40).min(20);
    let glow = |remark: &Remark| stir(remark) * AFTERGLOW.saturating_sub(ply - remark.ply);
    let recent = remarks.iter().map(glow).sum::<usize>() / AFTERGLOW;
    (stage + recent + 4 * remarks.len().min(3)).min(100) as u8
}

pub(super) fn drama_after(remarks: &[Remark], closing: &[Remark], termination: Termination) -> u8 {
    let goal = if termination == Termination::Goal { 20 } else { 0 };
    let during = remarks.iter().map(stir).sum::<usize>() / 4;
    (goal + during + closing.iter().map(stir).sum::<usize>()).min(100) as u8
}
