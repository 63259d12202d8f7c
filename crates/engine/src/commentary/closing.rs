//! What is said of a result.

use tostadas_rules::{BySide, Move, Shape, Side, Termination};

use super::course::Course;
use super::{Ending, Form, Remark, RemarkKind};
use crate::coach::{targets, threats};

/// A game of so many moves is a long fight.
const LONG: usize = 20;
/// So many wins in a row are a streak.
const STREAK: u32 = 3;
/// An upset takes this gap between the players' wins less losses.
const UPSET: i64 = 3;
/// A comeback is from a loss in at most so many moves.
const BRINK: u8 = 3;
/// A perfect finish takes at least so many moves.
const FINISH: u8 = 4;

/// The best thing to say of the players' evening, and the best thing to say of the game.
pub(super) fn remarks(
    course: &Course<'_>,
    ending: Ending,
    form: Option<BySide<Form>>,
) -> Vec<Remark> {
    if ending.termination == Termination::Abandoned {
        return Vec::new();
    }
    let ply = course.plies();
    let about = |side| move |(kind, count)| Remark { kind, ply, side, count };
    let moves = ply.div_ceil(2);
    let long_fight = (moves >= LONG).then_some((RemarkKind::LongFight, moves as u32));
    let Some(winner) = ending.outcome.winner() else {
        return long_fight.map(about(Side::X)).into_iter().collect();
    };
    let of_evening = form.and_then(|form| news(form[winner], form[!winner])).map(about(winner));
    let of_game = surprise(course)
        .or_else(|| comeback(course, winner))
        .map(about(winner))
        .or_else(|| so_close(course, !winner).or(long_fight).map(about(!winner)))
        .or_else(|| finish(course, winner).map(about(winner)));
    of_evening.into_iter().chain(of_game).collect()
}

type Finding = Option<(RemarkKind, u32)>;

fn news(winner: Form, loser: Form) -> Finding {
    let lead = |form: Form| i64::from(form.wins) - i64::from(form.losses);
    let streak = winner.streak.saturating_add(1);
    if loser.streak >= STREAK {
        Some((RemarkKind::StreakEnded, loser.streak))
    } else if winner.wins == 0 && winner.losses >= 2 {
        Some((RemarkKind::FirstWin, 0))
    } else if lead(winner) <= 0 && lead(loser) >= 2 && lead(loser) - lead(winner) >= UPSET {
        Some((RemarkKind::Upset, 0))
    } else {
        // Not at every win: the strongest guest would be all that the room heard of.
        (streak == STREAK || streak.is_multiple_of(5)).then_some((RemarkKind::Streak, streak))
    }
}

fn surprise(course: &Course<'_>) -> Finding {
    match course.positions.last()?.goal()?.shape {
        Shape::Square { size: size @ 3.. } => Some((RemarkKind::BigSquare, size.into())),
        Shape::Tilted => Some((RemarkKind::TiltedSquare, 0)),
        _ => None,
    }
}

fn comeback(course: &Course<'_>, winner: Side) -> Finding {
    // A player who was still lost when the other's time ran out has not come back.
    course.wins_in(winner, course.plies())?;
    let closest = (0..course.plies()).filter_map(|n| course.wins_in(!winner, n)).min()?;
    (closest <= BRINK).then_some((RemarkKind::Comeback, closest.into()))
}

fn so_close(course: &Course<'_>, loser: Side) -> Finding {
    let end = course.positions.last()?;
    (end.goal().is_some() && threats(end, loser).next().is_some())
        .then_some((RemarkKind::SoClose, 0))
}

/// How the winner made the goal, if they made it themselves.
fn finish(course: &Course<'_>, winner: Side) -> Finding {
    let last = course.plies().checked_sub(1)?;
    if course.positions[last + 1].goal().is_none() || course.positions[last].chooser() != winner {
        return None;
    }
    // Going back a move at a time, the win was one move further off each time.
    let countdown = (0..=last).rev().step_by(2).zip(1..=u8::MAX);
    let exact = countdown.take_while(|&(n, moves)| {
        course.positions[n].chooser() == winner
            && course.wins_in(winner, n) == Some(moves)
            && course.wins_in(winner, n + 1) == Some(moves - 1)
    });
    let forked = |n: usize| targets(&course.positions[n], winner).len() > 1;
    match exact.last() {
        _ if matches!(course.moves[last], Move::Drop { .. }) => Some((RemarkKind::QuickWin, 0)),
        Some((_, moves @ FINISH..)) => Some((RemarkKind::PerfectFinish, moves.into())),
        _ => last.checked_sub(1).is_some_and(forked).then_some((RemarkKind::DoubleThreat, 0)),
    }
}
