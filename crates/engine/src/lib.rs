//! Everything that a client asks about a game of Tostadas, behind one stateless function:
//! [`respond`]. It does no I/O, so the server and the browser can share it.
//!
//! ```
//! let answer = tostadas_engine::respond_json(r#"{"game":{"rules":"classic","moves":["c3"]}}"#)?;
//! assert!(answer.contains(r#""turn":"o""#));
//! # Ok::<(), tostadas_engine::Error>(())
//! ```

mod analysis;
pub mod awards;
pub mod bot;
pub mod coach;
pub mod commentary;
mod error;
mod game;
pub mod progress;
pub mod puzzle;
pub mod reading;
mod request;
mod solver;
mod value;

pub use analysis::{Analysis, AnalyzeSpec};
pub use error::{Error, ErrorCode};
pub use game::{GameAnswer, GameSpec, PlayedSpec, RecordSpec, ReplayAnswer};
pub use request::{Request, Response, respond, respond_json};
pub use solver::{Count, MoveValue, Solution};
pub use value::Value;
