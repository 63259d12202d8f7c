//! All that is said is so.

use tostadas_engine::commentary::{Commentary, Form, Mood, Recap, Remark, RemarkKind};
use tostadas_rules::{BySide, Shape, Side, Termination};

use super::facts::Facts;
use super::games::Played;

pub fn check(played: &Played, facts: &Facts, told: &Commentary) {
    for remark in &told.remarks {
        assert!(is_true_of_move(remark, facts), "{remark:?} in {played}");
    }
    for remark in &told.closing {
        assert!(is_true_of_result(remark, played, facts), "{remark:?} in {played}");
    }
    for side in Side::ALL {
        let fitting: &[Mood] = match played.ending.outcome.winner() {
            Some(winner) if winner == side => &[Mood::Joy],
            Some(_) => &[Mood::Sad, Mood::Wow],
            None => &[Mood::Smile],
        };
        assert!(fitting.contains(&told.moods[side]), "{:?} after {played}", told.moods);
        let blames = |it: &&Remark| it.kind == RemarkKind::MissedWin && it.side == side;
        assert!(told.remarks.iter().filter(blames).count() <= 1, "{played}");
    }
    assert!(told.drama <= 100, "{played}");
    check_recap(told.recap.as_ref().unwrap(), played, facts);
}

fn is_true_of_move(&Remark { kind, ply, side, count, .. }: &Remark, facts: &Facts) -> bool {
    let is_true = match kind {
        RemarkKind::MissedWin => count <= 2 && facts.forced(ply - 1) == Some((side, count)),
        RemarkKind::Escape => count <= 4 && facts.forced(ply - 2) == Some((!side, count)),
        RemarkKind::OnlyMove => facts.safe_moves(ply) == Some(1),
        RemarkKind::Defense => {
            let own = (1..=ply).rev().filter(|&it| facts.picker(it) == side);
            count >= 3
                && own.take_while(|&it| facts.safe_moves(it) == Some(1)).count() == count as usize
        }
        RemarkKind::NarrowPath => count <= 3 && facts.safe_moves(ply) == Some(count),
        RemarkKind::Block | RemarkKind::SharpBlock => {
            facts.almost(ply - 1, !side).iter().any(|(goal, gap)| {
                let is_sneaky = matches!(goal.shape, Shape::Square { size: 3..=5 } | Shape::Tilted);
                is_sneaky == (kind == RemarkKind::SharpBlock)
                    && facts.at[ply].pieces(side).contains(*gap)
            })
        }
        _ => false,
    };
    is_true && facts.picker(ply) == side && facts.forced(ply).is_none()
}

fn is_true_of_result(remark: &Remark, played: &Played, facts: &Facts) -> bool {
    let &Remark { kind, ply, side, count, .. } = remark;
    let winner = played.ending.outcome.winner();
    let shape = facts.at[ply].goal().map(|goal| goal.shape);
    let form = played.form.unwrap_or(BySide::from_fn(|_| Form::default()));
    let (own, other) = (form[side], form[!side]);
    let is_true = match kind {
        RemarkKind::LongFight => count >= 20 && count as usize == played.game.full_moves(),
        RemarkKind::SoClose => winner == Some(!side) && !facts.almost(ply, side).is_empty(),
        _ if winner != Some(side) => false,
        RemarkKind::BigSquare => count > 2 && shape == Some(Shape::Square { size: count as u8 }),
        RemarkKind::TiltedSquare => shape == Some(Shape::Tilted),
        RemarkKind::Upset => {
            own.wins <= own.losses
                && other.wins >= other.losses + 2
                && other.wins + own.losses >= own.wins + other.losses + 3
        }
        RemarkKind::StreakEnded => count >= 3 && count == other.streak,
        RemarkKind::Streak => count >= 3 && count == own.streak + 1,
        RemarkKind::FirstWin => own.wins == 0 && own.losses >= 2,
        RemarkKind::Comeback => {
            count <= 3
                && (0..ply).any(|it| facts.forced(it) == Some((!side, count)))
                && facts.forced(ply).is_some_and(|(favored, _)| favored == side)
        }
        RemarkKind::QuickWin => shape.is_some() && ply <= 8 && facts.picker(ply) == side,
        RemarkKind::PerfectFinish => {
            let own = (1..=ply).rev().filter(|&it| facts.picker(it) == side);
            let is_fastest = |&(it, left): &(usize, u32)| {
                facts.forced(it) == Some((side, left))
                    && facts.forced(it - 1) == Some((side, left + 1))
            };
            count >= 4 && own.zip(0..count).filter(is_fastest).count() == count as usize
        }
        RemarkKind::DoubleThreat => {
            let threats = facts.almost(ply - 2, side);
            shape.is_some() && threats.iter().any(|(_, gap)| *gap != threats[0].1)
        }
        _ => false,
    };
    is_true
        && ply == played.game.moves().len()
        && played.ending.termination != Termination::Abandoned
}

fn check_recap(recap: &Recap, played: &Played, facts: &Facts) {
    let end = played.game.moves().len();
    let forces = recap.forces.iter().map(|it| it.map(|force| (force.side, force.moves.into())));
    assert!(forces.eq((0..=end).map(|ply| facts.forced(ply))), "{played}");

    let winner = played.ending.outcome.winner();
    let agrees = |ply: usize| facts.forced(ply).map(|(side, _)| side) == winner;
    let shown: Vec<usize> = recap.frames.iter().map(|frame| frame.ply).collect();
    match recap.turning {
        Some(ply) => {
            assert!(!agrees(ply - 1) && (ply..=end).all(agrees), "{ply} in {played}");
            assert!(shown.contains(&(ply - 1)) && shown.contains(&ply), "{shown:?} of {played}");
        }
        None => assert!(winner.is_none() || !agrees(end) || (0..end).all(agrees), "{played}"),
    }
    assert!(shown.len() <= 9 && shown.is_sorted_by(|a, b| a < b), "{shown:?} of {played}");
    assert_eq!(shown.last(), Some(&end), "{played}");
    for frame in &recap.frames {
        let position = facts.at[frame.ply];
        assert_eq!((frame.position, frame.goal), (position.setup(), position.goal()), "{played}");
    }
}
