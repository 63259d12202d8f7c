//! How worth watching a game is, from the rules and the clocks alone.

use tostadas_rules::{Goal, Position, Side};

use super::Table;

/// A clock below this many milliseconds is about to fall.
const SHORT_OF_TIME: u64 = 15_000;

impl Table {
    /// From 0 to 100.
    pub(super) fn tension(&self) -> u8 {
        let position = self.board.position();
        if !self.is_live() || position.winner().is_some() {
            return 0;
        }
        let left = self.clock.as_ref().map(|clock| clock.left.x.min(clock.left.o));
        let hurry = if left.is_some_and(|left| left < SHORT_OF_TIME) { 20 } else { 0 };
        let menace = menace(&position, Side::X) + menace(&position, Side::O);
        (2 * position.occupied().len() + menace + hurry).min(100) as u8
    }
}

/// Counts the goals that lack one piece, and most of all those that the next move could finish.
fn menace(position: &Position, side: Side) -> usize {
    let own = position.pieces(side);
    let weigh = |goal: &Goal| {
        let (gap, spare) = (goal.set() & !own, own & !goal.set());
        match gap.len() {
            1 if !(gap & position.occupied()).is_empty() => 6,
            1 if spare.is_empty() || !(gap & spare.spread()).is_empty() => 35,
            1 => 15,
            _ => 0,
        }
    };
    position.rules().goals.list().iter().map(weigh).sum()
}
