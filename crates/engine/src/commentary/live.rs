//! What is said while a game goes on. Each remark is about a move that left a draw.

use tostadas_rules::{Position, Shape, Side};

use super::course::{Course, IN_SIGHT};
use super::{Remark, RemarkKind};
use crate::coach::{Threats, completions, threats};
use crate::{Solution, Value};

/// Nothing is said of the opening, where the same things happen in every game.
const FIRST_PLY: usize = 5;
/// Before a lesser remark, the plies of silence for each remark that the game has had.
const PAUSE: usize = 4;
/// A missed win is named only if it was this short, in moves.
const PLAIN_TO_SEE: u8 = 2;
/// So many only moves in a row are a defense.
const DEFENSE: usize = 3;

pub(super) fn remarks(course: &Course<'_>) -> Vec<Remark> {
    let mut said: Vec<Remark> = Vec::new();
    for ply in FIRST_PLY..=course.plies() {
        if course.forces[ply].is_some() || is_passed_over(&course.positions[ply]) {
            continue;
        }
        let side = course.positions[ply - 1].chooser();
        let found = [missed_win, escape, defense, block, safe_move]
            .into_iter()
            .filter_map(|judge| judge(course, ply - 1))
            .map(|(kind, count)| Remark { kind, ply, side, count })
            .find(|remark| is_welcome(remark, &said));
        said.extend(found);
    }
    said
}

/// One position in four gets no remark, as if by chance. If every good block were praised, silence
/// after a block would tell the room that it came too late.
fn is_passed_over(position: &Position) -> bool {
    let [x, o] = Side::ALL.map(|side| u64::from(position.pieces(side).bits()));
    fastrand::Rng::with_seed(x << 32 | o).u64(..).is_multiple_of(4)
}

/// Whether a remark is worth breaking the silence for.
fn is_welcome(remark: &Remark, said: &[Remark]) -> bool {
    use RemarkKind::*;
    let Some(last) = said.last() else { return true };
    let pause = match remark.kind {
        MissedWin | Escape | Defense => 2,
        _ => PAUSE * said.len(),
    };
    let is_repeat = match remark.kind {
        MissedWin => said.iter().any(|it| (it.kind, it.side) == (MissedWin, remark.side)),
        Block | NarrowPath => said.iter().any(|it| it.kind == remark.kind),
        _ => false,
    };
    remark.ply >= last.ply + pause && remark.kind != last.kind && !is_repeat
}

/// A kind and its count, if it is true of move `n`, which left a draw.
type Finding = Option<(RemarkKind, u32)>;

fn missed_win(course: &Course<'_>, n: usize) -> Finding {
    let side = course.positions[n].chooser();
    let moves = course.wins_in(side, n).filter(|&moves| moves <= PLAIN_TO_SEE)?;
    is_gone(course, n + 1, side).then_some((RemarkKind::MissedWin, moves.into()))
}

fn escape(course: &Course<'_>, n: usize) -> Finding {
    let opponent = !course.positions[n].chooser();
    let moves = course.wins_in(opponent, n - 1).filter(|&moves| moves <= IN_SIGHT)?;
    (course.forces[n].is_none() && is_gone(course, n + 1, opponent))
        .then_some((RemarkKind::Escape, moves.into()))
}

/// Whether talk of a side's lost chance is safe in position `n`. While that side is still one
/// move from a goal, it would send both players looking for that move.
fn is_gone(course: &Course<'_>, n: usize, side: Side) -> bool {
    completions(&course.positions[n], side).next().is_none()
}

fn defense(course: &Course<'_>, n: usize) -> Finding {
    let side = course.positions[n].chooser();
    let own = (0..=n).rev().filter(|&m| course.positions[m].chooser() == side);
    let run = own.take_while(|&m| course.is_only_move(m)).count();
    (run >= DEFENSE).then_some((RemarkKind::Defense, run as u32))
}

fn block(course: &Course<'_>, n: usize) -> Finding {
    let position = &course.positions[n];
    let side = Some(position.turn()).filter(|&side| side == position.chooser())?;
    let threat = threats(position, !side).find(|it| it.play.to() == course.moves[n].to())?;
    Some(match threat.goal.shape {
        Shape::Square { size: 3.. } | Shape::Tilted => (RemarkKind::SharpBlock, 0),
        _ => (RemarkKind::Block, 0),
    })
}

fn safe_move(course: &Course<'_>, n: usize) -> Finding {
    let position = &course.positions[n];
    if course.forces[n].is_some() || !Threats::of(position).threats.is_empty() {
        return None;
    }
    let moves = Solution::of(position.rules()).moves(position);
    match moves.iter().filter(|it| it.value == Value::Draw).count() {
        1 => Some((RemarkKind::OnlyMove, 0)),
        safe @ 2..=3 if moves.len() >= 4 * safe => Some((RemarkKind::NarrowPath, safe as u32)),
        _ => None,
    }
}
