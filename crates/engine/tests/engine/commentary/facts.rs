//! What is so in a game, from the solver's values and the list of goals alone.

use tostadas_engine::{Solution, Value};
use tostadas_rules::{Game, Goal, Position, Side, Square};

/// Who can force a win, and in how many moves.
pub fn forced(position: &Position) -> Option<(Side, u32)> {
    match Solution::of(position.rules()).value(position) {
        Value::Win { plies } => Some((position.turn(), u32::from(plies).div_ceil(2))),
        Value::Loss { plies } => Some((!position.turn(), u32::from(plies).div_ceil(2))),
        Value::Draw => None,
    }
}

/// A game's positions, by the plies played.
pub struct Facts {
    pub at: Vec<Position>,
}

impl Facts {
    pub fn of(game: &Game) -> Facts {
        Facts { at: game.positions().collect() }
    }

    pub fn forced(&self, ply: usize) -> Option<(Side, u32)> {
        forced(&self.at[ply])
    }

    /// Who picked the move that led to this position.
    pub fn picker(&self, ply: usize) -> Side {
        self.at[ply - 1].chooser()
    }

    /// If the move that led to this position drew, how many moves in its place did not lose.
    pub fn safe_moves(&self, ply: usize) -> Option<u32> {
        let picker = self.picker(ply);
        let after: Vec<_> = self.at[ply - 1].successors().map(|(_, next)| forced(&next)).collect();
        let safe = after.iter().filter(|it| it.is_none_or(|(side, _)| side == picker));
        self.forced(ply).is_none().then(|| safe.count() as u32)
    }

    /// The goals that one move of a side's piece would complete, each with the square that it lacks.
    pub fn almost(&self, ply: usize, side: Side) -> Vec<(Goal, Square)> {
        let (position, own) = (self.at[ply], self.at[ply].pieces(side));
        let lacking = |goal: &Goal| {
            let gap = (goal.set() & !own).iter().next()?;
            let mut spare = (own & !goal.set()).iter();
            let reaches = spare.all(|piece| piece.neighbors().contains(gap));
            ((goal.set() & own).len() == 3 && !position.occupied().contains(gap) && reaches)
                .then_some((*goal, gap))
        };
        position.rules().goals.list().iter().filter_map(lacking).collect()
    }
}
