//! Nothing tells of a win that can still be had.

use tostadas_engine::commentary::{Commentary, Mood, Remark, RemarkKind};
use tostadas_rules::BySide;

use super::facts::{Facts, forced};
use super::games::Played;

/// Asks about a game at every ply before its end, and counts those at which a win could be forced.
/// `remarks` are those of the whole game.
pub fn check(played: &Played, facts: &Facts, remarks: &[Remark], tries_other_moves: bool) -> u32 {
    let moves = played.game.moves();
    let mut secrets = 0;
    for ply in (0..=moves.len()).filter(|&ply| facts.at[ply].winner().is_none()) {
        let told = played.ask(&moves[..ply], None);
        assert!(told.recap.is_none() && told.closing.is_empty(), "ply {ply} of {played}");
        assert!(told.drama <= 100, "ply {ply} of {played}");

        // No remark is withdrawn or added later, which would tell that the value had changed.
        let so_far: Vec<_> = remarks.iter().copied().filter(|it| it.ply <= ply).collect();
        assert_eq!(told.remarks, so_far, "ply {ply} of {played}");

        if let Some(remark) = new_remark(&told, ply) {
            assert_eq!(facts.forced(ply), None, "{remark:?} in {played}");
            let had_a_win = match remark.kind {
                RemarkKind::MissedWin => Some(remark.side),
                RemarkKind::Escape => Some(!remark.side),
                _ => None,
            };
            let still_looms = had_a_win.is_some_and(|side| !facts.almost(ply, side).is_empty());
            assert!(!still_looms, "{remark:?} points at a threat in {played}");
        } else {
            assert_eq!(told.moods, BySide::from_fn(|_| Mood::Smile), "ply {ply} of {played}");
        }
        secrets += u32::from(facts.forced(ply).is_some());
        if tries_other_moves && ply > 0 {
            check_other_moves(played, facts, ply);
        }
    }
    secrets
}

fn new_remark(told: &Commentary, ply: usize) -> Option<&Remark> {
    told.remarks.iter().find(|remark| remark.ply == ply)
}

/// Whatever move was made, the whole answer is the same, unless it is a remark about a draw. So no
/// part of it can tell a won, a lost and a quiet position apart.
fn check_other_moves(played: &Played, facts: &Facts, ply: usize) {
    let mut moves = played.game.moves()[..ply].to_vec();
    let mut usual = None;
    for (play, next) in facts.at[ply - 1].successors().filter(|(_, it)| it.winner().is_none()) {
        moves[ply - 1] = play;
        let told = played.ask(&moves, None);
        if new_remark(&told, ply).is_none() || forced(&next).is_some() {
            assert_eq!(new_remark(&told, ply), None, "{play} as ply {ply} of {played}");
            assert_eq!(*usual.get_or_insert(told.clone()), told, "{play} as ply {ply} of {played}");
        }
    }
}
