//! Requests that need only the rules.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Game, Outcome, Piece, Ply, Position, Record, Termination, View};

use crate::{Error, ErrorCode};

/// A game as a client keeps it. Its parts are unread text, so that a fault gets a precise error.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts", optional_fields))]
pub struct GameSpec {
    /// A rules string.
    pub rules: String,
    /// The position before the first move, if that is not the empty board.
    pub start: Option<String>,
    /// The moves played.
    pub moves: Vec<String>,
}

impl GameSpec {
    /// Reads and plays the game.
    ///
    /// # Errors
    ///
    /// At the first part that is unreadable or against the rules.
    pub fn play(&self) -> Result<Game, Error> {
        self.play_watching(|_| {})
    }

    /// Plays the game, and shows it to `watch` at the start and after each move.
    fn play_watching(&self, mut watch: impl FnMut(&Game)) -> Result<Game, Error> {
        let rules = self.rules.parse()?;
        let mut game = match &self.start {
            Some(start) => Game::from_position(Position::parse(start, rules)?),
            None => Game::new(rules),
        };
        watch(&game);
        for (ply, text) in self.moves.iter().enumerate() {
            let at_ply = |code, cause: String| Error {
                ply: Some(ply),
                ..Error::new(code, format!("move {}: {cause}", ply + 1))
            };
            let m = text.parse().map_err(|error| at_ply(ErrorCode::BadMove, format!("{error}")))?;
            game.play(m).map_err(|reason| Error {
                reason: Some(reason),
                ..at_ply(ErrorCode::IllegalMove, reason.to_string())
            })?;
            watch(&game);
        }
        Ok(game)
    }
}

/// A game after its last move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct GameAnswer {
    /// What to draw.
    pub view: View,
    /// The move list.
    pub plies: Vec<Ply>,
}

pub(crate) fn view(spec: &GameSpec) -> Result<GameAnswer, Error> {
    let game = spec.play()?;
    Ok(GameAnswer { view: View::of(&game), plies: Ply::list(&game) })
}

/// A game at every one of its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct ReplayAnswer {
    /// What to draw at the start and after each move.
    pub views: Vec<View>,
    /// The move list.
    pub plies: Vec<Ply>,
}

pub(crate) fn replay(spec: &GameSpec) -> Result<ReplayAnswer, Error> {
    let mut views = Vec::new();
    let game = spec.play_watching(|game| views.push(View::of(game)))?;
    Ok(ReplayAnswer { views, plies: Ply::list(&game) })
}

/// A game to write as a record.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts", optional_fields))]
pub struct RecordSpec {
    /// The game.
    pub game: GameSpec,
    /// The players.
    pub names: BySide<String>,
    /// The day of the game.
    pub date: Option<String>,
    /// The result, if people decided it.
    pub outcome: Option<Outcome>,
    /// How they decided it.
    pub termination: Option<Termination>,
}

/// A game to write as a record, with the players' pieces.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts", optional_fields))]
pub struct PlayedSpec {
    /// The game, the players and the ending.
    #[serde(flatten)]
    pub record: RecordSpec,
    /// The piece of x.
    pub starter: Option<Piece>,
}

pub(crate) fn write_record(spec: &RecordSpec, starter: Option<Piece>) -> Result<String, Error> {
    let mut record = Record::new(spec.game.play()?);
    let tags =
        [("X", Some(&spec.names.x)), ("O", Some(&spec.names.o)), ("Date", spec.date.as_ref())];
    for (name, value) in tags {
        if let Some(value) = value {
            record.set_tag(name, value).map_err(|error| Error::new(ErrorCode::BadRecord, error))?;
        }
    }
    if let Some(starter) = starter {
        record.set_starter(starter).map_err(|error| Error::new(ErrorCode::BadRecord, error))?;
    }
    record
        .end(spec.outcome, spec.termination)
        .map_err(|error| Error::new(ErrorCode::BadRecord, error))?;
    Ok(record.to_string())
}
