//! What a commentator may say about a game, as codes.
//!
//! While a game goes on, nothing here tells of a forced win that can still be had. Only `live`
//! reads the solution then, and it speaks only of a move that leaves a draw. Moods and drama are
//! made from its remarks and the number of moves, so they cannot know more than was said.

mod closing;
mod course;
mod live;
mod mood;
mod recap;
mod remark;

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Outcome, Record, Termination};

pub use self::course::Force;
pub(crate) use self::course::{Course, IN_SIGHT};
pub use self::mood::Mood;
pub use self::recap::Recap;
pub use self::remark::{Remark, RemarkKind};
use crate::{Error, ErrorCode, GameSpec};

/// A game to comment on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts", optional_fields))]
pub struct CommentarySpec {
    /// The game.
    pub game: GameSpec,
    /// How it ended, if it has. It may be left out if the board decided it.
    pub ending: Option<Ending>,
    /// How each player had done before this game.
    pub form: Option<BySide<Form>>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct Ending {
    /// The result.
    pub outcome: Outcome,
    /// Its cause.
    pub termination: Termination,
}

/// A player's results so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct Form {
    /// Games won.
    pub wins: u32,
    /// Games lost.
    pub losses: u32,
    /// Wins in a row, up to the last game.
    pub streak: u32,
}

/// All that may be told of a game as it stands.
///
/// ```
/// use tostadas_engine::GameSpec;
/// use tostadas_engine::commentary::{CommentarySpec, RemarkKind};
///
/// let moves = ["a1", "b2", "a5", "c2", "e5", "c4", "e1"].map(String::from).to_vec();
/// let game = GameSpec { moves, ..GameSpec::default() };
/// let commentary = CommentarySpec { game, ..CommentarySpec::default() }.comment()?;
/// assert!(commentary.closing.iter().any(|remark| remark.kind == RemarkKind::BigSquare));
/// # Ok::<(), tostadas_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Commentary {
    /// What was said as the game went on, in order. A move never changes what was said before it.
    pub remarks: Vec<Remark>,
    /// What is said of the result: at most two remarks, the better first.
    pub closing: Vec<Remark>,
    /// How each player looks now.
    pub moods: BySide<Mood>,
    /// From 0 to 100: how worth watching the game is, or once it is over, how worth replaying.
    pub drama: u8,
    /// The game in hindsight, once it is over.
    pub recap: Option<Recap>,
}

impl CommentarySpec {
    /// Reads the game and comments on it, after solving its rules if nobody has yet.
    ///
    /// # Errors
    ///
    /// If the game is unreadable or against the rules, or the ending contradicts the board.
    pub fn comment(&self) -> Result<Commentary, Error> {
        let game = self.game.play()?;
        let given = self.ending.map(|ending| (ending.outcome, ending.termination));
        if let Some((outcome, termination)) = given {
            Record::new(game.clone())
                .end(Some(outcome), Some(termination))
                .map_err(|error| Error::new(ErrorCode::BadRecord, error))?;
        }
        let course = Course::of(&game);
        let remarks = live::remarks(&course);
        let Some((outcome, termination)) = given.or(game.ending()) else {
            return Ok(Commentary {
                moods: mood::during(&remarks, course.plies()),
                drama: mood::drama_during(&remarks, course.plies()),
                remarks,
                closing: Vec::new(),
                recap: None,
            });
        };
        let closing = closing::remarks(&course, Ending { outcome, termination }, self.form);
        Ok(Commentary {
            moods: mood::after(&closing, outcome),
            drama: mood::drama_after(&remarks, &closing, termination),
            remarks,
            closing,
            recap: Some(Recap::of(&game, &course, outcome)),
        })
    }
}

/// A finished game's [`Commentary::drama`] alone.
pub(crate) fn drama_of(course: &Course<'_>, ending: Ending, form: BySide<Form>) -> u8 {
    let closing = closing::remarks(course, ending, Some(form));
    mood::drama_after(&live::remarks(course), &closing, ending.termination)
}
