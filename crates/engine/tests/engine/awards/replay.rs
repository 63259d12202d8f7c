//! One player's side of a game, read plainly from the rules and the solver.

use tostadas_engine::awards::{Highlight, Moment, PartyGame};
use tostadas_engine::{Solution, Value};
use tostadas_rules::{Game, Move, Position, Shape, Side, Square, Termination};

pub struct Replay<'a> {
    pub game: &'a PartyGame,
    pub side: Side,
    pub positions: Vec<Position>,
}

impl Replay<'_> {
    /// There is none of a game that was called off, or that this player was not in.
    pub fn of(game: &PartyGame, player: u32) -> Option<Replay<'_>> {
        let side = Side::ALL.into_iter().find(|&side| game.players[side].guest == player)?;
        let mut played = Game::new(game.rules);
        game.moves.iter().for_each(|&play| played.play(play).unwrap());
        let is_void = game.ending.termination == Termination::Abandoned
            && game.ending.outcome.winner().is_none();
        (!is_void).then(|| Replay { game, side, positions: played.positions().collect() })
    }

    pub fn rival(&self) -> u32 {
        self.game.players[!self.side].guest
    }

    pub fn won(&self) -> bool {
        self.game.ending.outcome.winner() == Some(self.side)
    }

    pub fn lost(&self) -> bool {
        self.game.ending.outcome.winner() == Some(!self.side)
    }

    pub fn is_played_out(&self) -> bool {
        ![Termination::Time, Termination::Abandoned].contains(&self.game.ending.termination)
    }

    pub fn beat(&self) -> bool {
        self.won() && self.is_played_out()
    }

    pub fn moves(&self) -> u32 {
        (self.game.moves.len() as u32).div_ceil(2)
    }

    pub fn shape(&self) -> Option<Shape> {
        Some(self.positions.last()?.goal().filter(|_| self.won())?.shape)
    }

    /// Each position in which a side placed its own piece, with the move and what it led to.
    pub fn turns(&self, side: Side) -> impl Iterator<Item = (Position, Move, Position)> {
        let steps = self.positions.windows(2).zip(&self.game.moves);
        let steps = steps.map(|(pair, &play)| (pair[0], play, pair[1]));
        steps.filter(move |(at, ..)| at.turn() == side && at.chooser() == side)
    }

    /// The fewest moves in which a side could have forced a win on its turn.
    pub fn nearest_win(&self, side: Side) -> Option<u32> {
        let values = self.turns(side).map(|(at, ..)| Solution::of(at.rules()).value(&at));
        values.filter(|value| *value > Value::Draw).filter_map(Value::moves).min().map(u32::from)
    }

    pub fn count(&self, is_one: impl Fn(&Position, Move, &Position) -> bool) -> u32 {
        self.turns(self.side).filter(|(at, play, next)| is_one(at, *play, next)).count() as u32
    }

    /// Fails unless a moment shows what it says, on the board of its game.
    pub fn check(&self, moment: &Moment) {
        let (side, at) = (self.side, self.positions[moment.ply]);
        assert_eq!(moment.side, side);
        for side in Side::ALL {
            assert_eq!(moment.pieces[side], Vec::from_iter(at.pieces(side).iter()));
        }
        assert_ne!(at.winner(), Some(!side), "a moment of defeat");
        let before = moment.ply.checked_sub(1).map(|n| (self.positions[n], self.game.moves[n]));
        let last = |is: fn(&Position, Move, &Position) -> bool| {
            before.is_some_and(|(from, play)| {
                from.chooser() == side && moment.play == Some(play) && is(&from, play, &at)
            })
        };
        let is_true = match moment.highlight {
            Highlight::Win => self.won() && moment.ply == self.game.moves.len(),
            Highlight::Chance => {
                let after = at.play(moment.play.unwrap()).unwrap();
                at.turn() == side && Solution::of(at.rules()).value(&after) < Value::Draw
            }
            Highlight::OnlyMove => last(is_only_move),
            Highlight::Block => last(is_block),
            Highlight::Threat => last(is_threat),
            _ => last(|_, _, _| true),
        };
        assert!(is_true, "{moment:?}");
    }
}

/// The squares on which a side would win, if it moved next. They are found by trying every move.
pub fn winning_squares(at: &Position, side: Side) -> usize {
    let (own, rules) = (at.pieces(side), at.rules());
    let is_down = own.len() == Position::PIECES;
    let wins_on = |to: Square| match is_down {
        true => own.iter().any(|from| {
            let is_near =
                from.file().abs_diff(to.file()) <= 1 && from.rank().abs_diff(to.rank()) <= 1;
            let rest = own.iter().filter(|&square| square != from);
            is_near && rules.goals.formed_by(rest.chain([to]).collect()).is_some()
        }),
        false => {
            !rules.drops.opponent_chooses(own.len())
                && rules.goals.formed_by(own.with(to)).is_some()
        }
    };
    (!at.occupied()).iter().filter(|&to| wins_on(to)).count()
}

fn is_safe(at: &Position, next: &Position) -> bool {
    next.winner().is_none() && winning_squares(next, !at.turn()) == 0
}

pub fn is_block(at: &Position, _: Move, next: &Position) -> bool {
    winning_squares(at, !at.turn()) > 0 && is_safe(at, next)
}

pub fn is_threat(at: &Position, _: Move, next: &Position) -> bool {
    winning_squares(next, at.turn()) > 0 && is_safe(at, next)
}

pub fn is_only_move(at: &Position, play: Move, _: &Position) -> bool {
    let moves = Solution::of(at.rules()).moves(at);
    let holding: Vec<_> = moves.iter().filter(|it| it.value >= Value::Draw).collect();
    matches!(holding[..], [only] if only.play == play && only.value == Value::Draw)
}

/// Whether a move leaves the result with best play as its chooser's best move would.
pub fn keeps_the_result(at: &Position, play: Move) -> bool {
    let moves = Solution::of(at.rules()).moves(at);
    let played = moves.iter().find(|it| it.play == play).unwrap();
    played.value.cmp(&Value::Draw) == moves[0].value.cmp(&Value::Draw)
}
