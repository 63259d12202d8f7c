//! Hints: first a nudge, and then the move.

use tostadas_engine::coach::{Hint, Nudge};
use tostadas_rules::{Move, SquareSet};

use super::{Reply, Series};
use crate::cli::review::words;
use crate::cli::text::list;

/// The hint for this turn, as far as it has been given.
pub struct Advice {
    /// The squares to point out.
    pub squares: SquareSet,
    /// The move, once it has been shown.
    pub play: Option<Move>,
}

impl Series {
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn hint(&mut self) -> Reply {
        self.expect_person()?;
        let hint = Hint::of(&self.position()).ok_or("There is no move to hint at.")?;
        if self.advice.is_none() {
            self.advice = Some(Advice { squares: hint.look.iter().copied().collect(), play: None });
            return Ok(format!("{} {} Ask again for the move.", nudge(hint.nudge), place(&hint)));
        }
        let squares = hint.play.from().into_iter().chain([hint.play.to()]).collect();
        self.advice = Some(Advice { squares, play: Some(hint.play) });
        Ok(solution(&hint))
    }
}

fn nudge(nudge: Nudge) -> &'static str {
    match nudge {
        Nudge::Misplace => "Put their piece where it helps them least.",
        Nudge::Win => "You can win right now.",
        Nudge::Block => "There is a threat to block.",
        Nudge::DoubleThreat => "You can make two threats at once.",
        Nudge::Threat => "You can make a threat.",
        Nudge::HoldOut => "You are in trouble, but can hold out.",
        Nudge::Defend => "Careful: most moves lose here.",
        _ => "A quiet move is best.",
    }
}

fn place(hint: &Hint) -> String {
    match (hint.play.from(), &hint.look[..]) {
        (Some(from), _) => format!("Look at the piece on {from}."),
        (None, look) => format!("Look at {}.", list(look)),
    }
}

fn solution(hint: &Hint) -> String {
    let mut shapes: Vec<_> = hint.shapes.iter().map(|threat| words::goal(&threat.goal)).collect();
    shapes.dedup();
    let (play, shapes) = (hint.play, list(shapes));
    match hint.nudge {
        Nudge::Win => format!("Play {play}: it completes {shapes}."),
        Nudge::Block => format!("Play {play}: it blocks {shapes}."),
        Nudge::Threat | Nudge::DoubleThreat => format!("Play {play}: it threatens {shapes}."),
        _ => format!("Play {play}."),
    }
}
