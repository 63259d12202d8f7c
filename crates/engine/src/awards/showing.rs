//! What one side did in one game.

use std::rc::Rc;

use tostadas_rules::{Goal, Position, Side};

use super::PartyGame;
use super::moment::{Highlight, Spot};
use crate::coach::{completions, targets, threats};
use crate::commentary::{Course, IN_SIGHT};

#[derive(Default)]
pub(super) struct Showing {
    pub blocks: u32,
    pub threats: u32,
    /// The last time that it threatened on two squares.
    pub double_threat: Option<Spot>,
    /// The best of its moments that are not the end of the game.
    pub best: Option<Spot>,
    /// The end, if it won.
    pub win: Option<Spot>,
    /// What only the solution can tell. It is all empty for a game that was not judged.
    pub judged: Judged,
}

#[derive(Default)]
pub(super) struct Judged {
    pub only_moves: u32,
    pub only_move: Option<Spot>,
    /// The shortest forced win that it had on its own turn, if one was in sight.
    pub chance: Option<(u8, Spot)>,
    /// The same for the other side.
    pub danger: Option<u8>,
    /// Its most moves in a row that kept a win or a draw.
    pub sound_run: u32,
    /// Whether no choice of its changed the result with best play.
    pub is_faultless: bool,
}

/// One side of a game that has been played through.
pub(super) struct Viewpoint<'a> {
    pub game: &'a Rc<PartyGame>,
    pub positions: &'a [Position],
    pub side: Side,
}

impl Viewpoint<'_> {
    pub fn showing(&self, course: Option<&Course<'_>>) -> Showing {
        let mut showing = self.tactics();
        if let Some(course) = course {
            showing.judged = self.judge(course);
            let Judged { only_move, chance, .. } = &showing.judged;
            let spots = only_move.iter().chain(chance.iter().map(|(_, spot)| spot));
            spots.for_each(|spot| spot.clone().offer(&mut showing.best));
        }
        let end = self.positions.len() - 1;
        if end > 0 && self.game.ending.outcome.winner() == Some(self.side) {
            showing.win = Some(self.spot(end, Highlight::Win, self.positions[end].goal()));
        }
        showing
    }

    fn spot(&self, ply: usize, highlight: Highlight, goal: Option<Goal>) -> Spot {
        let (game, position) = (self.game.clone(), self.positions[ply]);
        Spot { game, position, ply, side: self.side, highlight, goal }
    }

    /// The moves for which a side chose where its own piece went.
    fn own_moves(&self, side: Side) -> impl Iterator<Item = usize> {
        let is_own = move |at: &Position| at.turn() == side && at.chooser() == side;
        (0..self.positions.len() - 1).filter(move |&n| is_own(&self.positions[n]))
    }

    /// Whether this side's next move, if it had one, made the goal.
    fn ends_after(&self, n: usize) -> bool {
        self.positions.get(n + 3).is_none_or(|next| next.goal().is_some())
    }

    fn tactics(&self) -> Showing {
        let (side, mut showing) = (self.side, Showing::default());
        for n in self.own_moves(side).filter(|&n| self.positions[n + 1].winner().is_none()) {
            let (before, after) = (&self.positions[n], &self.positions[n + 1]);
            self.spot(n + 1, Highlight::Move, None).offer(&mut showing.best);
            // Nothing that a move does counts if the other side can win straight after it.
            if threats(after, !side).next().is_some() {
                continue;
            }
            if let Some(blocked) = threats(before, !side).next() {
                showing.blocks += 1;
                self.spot(n + 1, Highlight::Block, Some(blocked.goal)).offer(&mut showing.best);
            }
            if let Some(threat) = threats(after, side).next() {
                let spot = self.spot(n + 1, Highlight::Threat, Some(threat.goal));
                showing.threats += 1;
                if self.ends_after(n) && targets(after, side).len() > 1 {
                    showing.double_threat = Some(spot.clone());
                }
                spot.offer(&mut showing.best);
            }
        }
        showing
    }

    fn judge(&self, course: &Course<'_>) -> Judged {
        let (side, mut judged, mut run) = (self.side, Judged::default(), 0);
        let favored = |n: usize| course.forces[n].map(|force| force.side);
        let in_sight = |side, n| course.wins_in(side, n).filter(|&moves| moves <= IN_SIGHT);
        for n in self.own_moves(side) {
            let is_sound = favored(n) != Some(!side) && favored(n + 1) == favored(n);
            run = if is_sound { run + 1 } else { 0 };
            judged.sound_run = judged.sound_run.max(run);
            let position = &self.positions[n];
            if course.is_only_move(n) {
                let blocked = threats(position, !side).next().map(|threat| threat.goal);
                judged.only_moves += 1;
                self.spot(n + 1, Highlight::OnlyMove, blocked).offer(&mut judged.only_move);
            }
            let shortest = judged.chance.as_ref().map_or(u8::MAX, |(moves, _)| *moves);
            if let Some(moves) = in_sight(side, n).filter(|&moves| moves < shortest) {
                let goal = completions(position, side).next().map(|threat| threat.goal);
                judged.chance = Some((moves, self.spot(n, Highlight::Chance, goal)));
            }
        }
        judged.danger = self.own_moves(!side).filter_map(|n| in_sight(!side, n)).min();
        let mut choices = (0..course.plies()).filter(|&n| self.positions[n].chooser() == side);
        judged.is_faultless = choices.all(|n| favored(n) == favored(n + 1));
        judged
    }
}
