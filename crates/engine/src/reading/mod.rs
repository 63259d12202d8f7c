//! Reads what somebody pasted or uploaded, which may be a position or a file of games.

mod fault;

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Lines, Move, Outcome, Position, Reader, Record, Rules, Setup};
use tostadas_rules::{Piece, Termination};

pub use self::fault::{Fault, FaultCode};
use crate::Error;

/// Text to read.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct ReadSpec {
    /// The rules string for a position, and for any game that names no rules.
    pub rules: String,
    /// The text.
    pub content: Content,
}

/// Text, or a file of it in any encoding that records are read in.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub enum Content {
    /// What was typed or pasted.
    Text(String),
    /// A file's bytes.
    Bytes(Vec<u8>),
}

/// One thing found in a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum Found {
    /// A position, which is then all that the text holds.
    Position {
        /// The position.
        position: Setup,
    },
    /// A game.
    Game(FoundGame),
    /// A position or a game that cannot be read.
    Fault(Fault),
}

/// A game read from a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct FoundGame {
    /// The line on which it begins.
    pub line: usize,
    /// The rules in force.
    pub rules: Rules,
    /// The position before the first move, if that is not the empty board.
    pub start: Option<Setup>,
    /// The moves played.
    pub moves: Vec<Move>,
    /// The game's length as people count it.
    pub full_moves: usize,
    /// The players, or empty text where the record names none.
    pub names: BySide<String>,
    /// The piece of x.
    pub starter: Piece,
    /// The board's result, or else the recorded one.
    pub outcome: Option<Outcome>,
    /// What ended the game.
    pub termination: Option<Termination>,
}

impl ReadSpec {
    /// Finds a position, or each game in order. The list is never empty.
    ///
    /// # Errors
    ///
    /// If the rules are unreadable. Faults in the text are items of the list.
    pub fn read(&self) -> Result<Vec<Found>, Error> {
        let rules = self.rules.parse()?;
        let bytes = match &self.content {
            Content::Text(text) => text.as_bytes(),
            Content::Bytes(bytes) => bytes,
        };
        let mut reader = Reader::under(rules, bytes);
        let next = || {
            Some(match reader.next()? {
                Ok(record) => Found::Game(FoundGame::of(&record, reader.game_line())),
                Err(error) => Found::Fault(Fault::in_record(error)),
            })
        };
        let found: Vec<Found> = std::iter::from_fn(next).collect();
        let has_game = !matches!(&found[..], [Found::Fault(it)] if it.code == FaultCode::NoGame);
        let Some((line, board)) = board_in(bytes).filter(|_| !has_game) else { return Ok(found) };
        Ok(vec![match Position::parse(&board, rules) {
            Ok(position) => Found::Position { position: position.setup() },
            Err(error) => Found::Fault(Fault::in_position(line, &error)),
        }])
    }
}

/// The text that is meant as a position, good or bad, and its first line. A title may stand above
/// it.
fn board_in(bytes: &[u8]) -> Option<(usize, String)> {
    let lines: Vec<_> = Lines::new(bytes).collect::<Result<_, _>>().ok()?;
    let first = lines.iter().position(|line| is_mostly_board(&line.text))?;
    let board: Vec<_> = lines[first..].iter().map(|line| line.text.as_str()).collect();
    Some((lines[first].number, board.join("\n")))
}

fn is_mostly_board(text: &str) -> bool {
    let marks = text.chars().filter(|c| !c.is_whitespace());
    // A date has digits and slashes too, but fewer slashes.
    let cells = if text.matches('/').count() > 2 { "xoXO.…-_·/12345" } else { "xoXO.…-_·/" };
    let cells = marks.clone().filter(|&c| cells.contains(c)).count();
    text.parse::<Setup>().is_ok() || cells >= 3 && 2 * cells > marks.count()
}

impl FoundGame {
    fn of(record: &Record, line: usize) -> FoundGame {
        let game = record.game();
        FoundGame {
            line,
            rules: game.rules(),
            start: Some(game.start().setup()).filter(|start| *start != Setup::default()),
            moves: game.moves().to_vec(),
            full_moves: game.full_moves(),
            names: BySide::from_fn(|side| record.name(side).unwrap_or_default().to_owned()),
            starter: record.starter(),
            outcome: record.outcome(),
            termination: record.termination(),
        }
    }
}
