//! The ways in which a program loses a game off the board.

use std::fmt::Display;

use serde::Serialize;
use tostadas_rules::Termination;

#[derive(Clone, Serialize)]
pub struct Forfeit {
    pub kind: Fault,
    /// What the program did, to follow its name. It is safe to print.
    pub reason: String,
    /// The last lines of its standard error, also safe to print.
    pub stderr: Vec<String>,
}

impl Forfeit {
    pub fn new(kind: Fault, reason: impl Display) -> Forfeit {
        Forfeit { kind, reason: reason.to_string(), stderr: Vec::new() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// It answered with a move against the rules.
    Illegal,
    /// It answered with something that is no move.
    Unreadable,
    /// It wrote more than its answers.
    Flood,
    /// It did not answer in time.
    Timeout,
    /// It ended, or closed its output.
    Crash,
}

impl Fault {
    pub fn termination(self) -> Termination {
        if self == Fault::Timeout { Termination::Time } else { Termination::Abandoned }
    }
}
