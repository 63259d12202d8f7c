#![doc = include_str!("../README.md")]

mod game;
mod goal;
mod moves;
mod outcome;
mod piece;
mod position;
mod record;
mod rules;
#[cfg(feature = "serde")]
mod serde_text;
mod setup;
mod side;
mod square;
mod square_set;
mod step;
mod text;
mod turn;
mod view;

pub use game::Game;
pub use goal::{Goal, Goals, Shape};
pub use moves::{IllegalMove, Move, ParseMoveError};
pub use outcome::{Outcome, Termination};
pub use piece::Piece;
pub use position::{Position, PositionError};
pub use record::{Reader, Record, RecordError, RecordErrorKind, TagError};
pub use rules::{Drops, ParseRulesError, Rules};
pub use setup::{ParseSetupError, Setup};
pub use side::{BySide, Side};
pub use square::{ParseSquareError, Square};
pub use square_set::{SquareSet, Squares};
pub use text::{Line, LineError, Lines};
pub use turn::TurnKind;
pub use view::{Ply, View};
