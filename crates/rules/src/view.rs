use crate::{BySide, Game, Goal, Move, Outcome, Position, Rules, Setup, Side, Square};
use crate::{Termination, TurnKind};

/// All that a display needs to draw a game and take its next move, without knowing any rules.
///
/// ```
/// use tostadas_rules::{Game, Side, View};
///
/// let view = View::of(&Game::new("tostadas,alternate".parse()?));
/// assert_eq!((view.turn, view.chooser, view.legal.len()), (Side::X, Side::O, 25));
/// # Ok::<(), tostadas_rules::ParseRulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "rules.ts"))]
#[non_exhaustive]
pub struct View {
    /// The rules in force.
    pub rules: Rules,
    /// The position, in its notation.
    pub position: Setup,
    /// The number of moves played.
    pub ply: usize,
    /// The side whose piece goes next.
    pub turn: Side,
    /// The player who picks the next move.
    pub chooser: Side,
    /// Where each side's pieces stand.
    pub pieces: BySide<Vec<Square>>,
    /// The pieces that each side has yet to drop.
    pub in_hand: BySide<usize>,
    /// The legal moves. There are none once the board has decided the game.
    pub legal: Vec<Move>,
    /// The last move played.
    pub last: Option<Move>,
    /// The result, once the board has decided the game.
    pub outcome: Option<Outcome>,
    /// The winning shape.
    pub goal: Option<Goal>,
    /// A square just formed that these rules do not count.
    pub near_miss: Option<Goal>,
    /// How many times this position has stood on the board.
    pub repetitions: usize,
    /// What the chooser has to do. JSON leaves out a slide.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_default"))]
    pub turn_kind: TurnKind,
    /// The pieces that are due to slide, but have nowhere to go. JSON leaves out an empty list.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_default"))]
    pub boxed_in: Vec<Square>,
    /// What ended the game, once the board has decided it.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_default"))]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub termination: Option<Termination>,
    /// The game's length as people count it, once the board has decided it.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_default"))]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub full_moves: Option<usize>,
}

/// A view travels with every move in a room, so it is kept short.
#[cfg(feature = "serde")]
fn is_default<T: Default + PartialEq>(field: &T) -> bool {
    *field == T::default()
}

impl View {
    /// The view of a game after its last move.
    pub fn of(game: &Game) -> View {
        let (position, (outcome, termination)) = (game.position(), game.ending().unzip());
        View {
            rules: game.rules(),
            position: position.setup(),
            ply: game.moves().len(),
            turn: position.turn(),
            chooser: position.chooser(),
            pieces: BySide::from_fn(|side| position.pieces(side).iter().collect()),
            in_hand: position.in_hand(),
            legal: if outcome.is_some() { Vec::new() } else { position.legal_moves().collect() },
            last: game.moves().last().copied(),
            outcome,
            goal: position.goal(),
            near_miss: position.near_miss(),
            repetitions: game.repetitions(),
            turn_kind: position.turn_kind(),
            boxed_in: position.boxed_in().iter().collect(),
            termination,
            full_moves: outcome.map(|_| game.full_moves()),
        }
    }
}

/// A move in a game's move list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "rules.ts"))]
#[non_exhaustive]
pub struct Ply {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub played: Move,
    /// The side whose piece moved.
    pub side: Side,
    /// The player who picked the move.
    pub chooser: Side,
}

impl Ply {
    /// The number that a record gives to the ply at an index, in a game that `first` began. A ply
    /// of x shares its number with the reply.
    ///
    /// ```
    /// use tostadas_rules::{Ply, Side};
    ///
    /// assert_eq!([0, 1, 2].map(|at| Ply::number(Side::X, at)), [1, 1, 2]);
    /// assert_eq!([0, 1, 2].map(|at| Ply::number(Side::O, at)), [1, 2, 2]);
    /// ```
    pub fn number(first: Side, index: usize) -> usize {
        (index + usize::from(first == Side::O)) / 2 + 1
    }

    /// The move list of a game.
    pub fn list(game: &Game) -> Vec<Ply> {
        let ply = |(before, &played): (Position, &Move)| Ply {
            played,
            side: before.turn(),
            chooser: before.chooser(),
        };
        game.positions().zip(game.moves()).map(ply).collect()
    }
}
