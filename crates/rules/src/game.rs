use crate::{IllegalMove, Move, Outcome, Position, Rules, Termination};

/// A starting position and the legal moves played from it.
///
/// A game knows the endings that the board decides: a goal, and the ply limit. Those that people
/// decide, such as a resignation, belong to a [`Record`](crate::Record).
///
/// ```
/// use tostadas_rules::{Game, Rules};
///
/// let mut game = Game::new(Rules::default());
/// game.play("c3".parse()?)?;
/// assert!(game.play("c3".parse()?).is_err());
/// assert_eq!(game.undo(), Some("c3".parse()?));
/// assert_eq!(game.position(), game.start());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    start: Position,
    position: Position,
    moves: Vec<Move>,
}

impl Game {
    /// A game is drawn if this many plies pass without a win.
    pub const PLY_LIMIT: usize = 1000;

    /// A game from the empty board.
    pub fn new(rules: Rules) -> Game {
        Game::from_position(Position::start(rules))
    }

    /// A game from any position. Its plies are counted from there.
    pub const fn from_position(start: Position) -> Game {
        Game { start, position: start, moves: Vec::new() }
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// The position before the first move.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The position after the last move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The game's length as people count it: the moves of the side that began.
    pub fn full_moves(&self) -> usize {
        self.moves.len().div_ceil(2)
    }

    /// Every position of the game in order: one more than there are moves.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start), move |position| position.play(*moves.next()?).ok())
    }

    /// How many times the current position has stood on the board, this time included.
    /// Repetition never ends a game.
    pub fn repetitions(&self) -> usize {
        self.positions().filter(|position| *position == self.position).count()
    }

    /// The result and its cause, once the board has decided the game.
    pub fn ending(&self) -> Option<(Outcome, Termination)> {
        match self.position.winner() {
            Some(winner) => Some((Outcome::Win { winner }, Termination::Goal)),
            None if self.moves.len() >= Self::PLY_LIMIT => {
                Some((Outcome::Draw, Termination::Limit))
            }
            None => None,
        }
    }

    /// The result, once the board has decided the game.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(|(outcome, _)| outcome)
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the move is illegal or the game is over. The game is then unchanged.
    pub fn play(&mut self, m: Move) -> Result<(), IllegalMove> {
        if self.moves.len() >= Self::PLY_LIMIT {
            return Err(IllegalMove::GameOver);
        }
        self.position = self.position.play(m)?;
        self.moves.push(m);
        Ok(())
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.position = self.positions().last().unwrap_or(self.start);
        Some(last)
    }
}
