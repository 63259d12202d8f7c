//! Five opponents, from Mild to the perfect Wasabi, and Padrón, a peer of any strength.
//!
//! A bot keeps no state and reads no clock: the same game, level and seed give the same move on
//! every platform. One seed serves for a whole game.
//!
//! ```
//! use tostadas_engine::bot::{self, Level};
//! use tostadas_rules::{Game, Rules};
//!
//! let mut game = Game::new(Rules::default());
//! while let Some(choice) = bot::choose(&game, Level::Wasabi, 7) {
//!     game.play(choice.play)?;
//! }
//! assert_eq!(game.moves().len(), 13);
//! # Ok::<(), tostadas_rules::IllegalMove>(())
//! ```

mod choice;
mod draw;
mod foresight;
mod level;
mod peer;
mod plan;
mod sight;
mod spec;
mod traps;

pub use self::choice::{Choice, choose};
pub use self::draw::{DrawReply, consider_draw};
pub use self::level::{Level, ParseLevelError};
pub use self::peer::{WEAKEST, choose_at};
pub use self::spec::{DrawSpec, MoveSpec, PeerSpec};
