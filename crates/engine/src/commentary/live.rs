//! What is said while a game goes on. Each remark is about a move that left a draw.

use tostadas_rules::{Shape, Side};

use super::course::{Course, IN_SIGHT};
use super::{Remark, RemarkKind};
use crate::coach::{Threats, completions, threats};

/// Nothing is said of the opening, where the same things happen in every game.
const FIRST_PLY: usize = 5;
/// The plies from the first remark to the second. Each later pause is longer by as much again.
const PAUSE: usize = 4;
/// A missed win is named only if it was this short, in moves.
const PLAIN_TO_SEE: u8 = 2;
/// So many only moves in a row are a defense.
const DEFENSE: usize = 3;

pub(super) fn remarks(course: &Course<'_>) -> Vec<Remark> {
    let mut said: Vec<Remark> = Vec::new();
    for ply in FIRST_PLY..=course.plies() {
        let rested = said.last().is_none_or(|last| ply >= last.ply + PAUSE * said.len());
        if !rested || course.forces[ply].is_some() {
            continue;
        }
        let side = course.positions[ply - 1].chooser();
        let found = [missed_win, escape, defense, sharp_block, only_move]
            .into_iter()
            .filter_map(|judge| judge(course, ply - 1))
            .map(|(kind, count)| Remark { kind, ply, side, count })
            .find(|remark| is_fresh(remark, &said));
        said.extend(found);
    }
    said
}

/// No kind comes twice running, and nobody is told of a second missed win.
fn is_fresh(remark: &Remark, said: &[Remark]) -> bool {
    let blames = |other: &Remark| other.kind == RemarkKind::MissedWin && other.side == remark.side;
    said.last().is_none_or(|last| last.kind != remark.kind)
        && !(blames(remark) && said.iter().any(blames))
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

fn sharp_block(course: &Course<'_>, n: usize) -> Finding {
    let position = &course.positions[n];
    let blocked = threats(position, !position.chooser()).any(|threat| {
        threat.play.to() == course.moves[n].to()
            && matches!(threat.goal.shape, Shape::Square { size: 3.. } | Shape::Tilted)
    });
    (blocked && position.chooser() == position.turn()).then_some((RemarkKind::SharpBlock, 0))
}

fn only_move(course: &Course<'_>, n: usize) -> Finding {
    (Threats::of(&course.positions[n]).threats.is_empty() && course.is_only_move(n))
        .then_some((RemarkKind::OnlyMove, 0))
}
