//! One of a match's two players.

use std::time::Duration;

use indicatif::ProgressBar;
use tostadas_engine::bot::Level;

use super::program::Program;
use crate::cli::text::excerpt;

pub struct Player {
    /// Safe to print, and unlike the opponent's.
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Bot(Level),
    Program(Box<Program>),
}

impl Player {
    /// Reads FIRST and SECOND, and starts those that are programs.
    pub fn pair(
        texts: [&str; 2],
        move_time: Duration,
        bar: &ProgressBar,
    ) -> Result<[Player; 2], String> {
        let mut names = texts.map(|text| excerpt(text.trim()));
        if names[0] == names[1] {
            names[0] += " (first)";
            names[1] += " (second)";
        }
        let player = |at: usize| {
            let name = names[at].clone();
            let kind = match texts[at].parse() {
                Ok(level) => Kind::Bot(level),
                Err(_) => Kind::Program(Program::start(texts[at], &name, move_time, bar)?.into()),
            };
            Ok::<_, String>(Player { name, kind })
        };
        Ok([player(0)?, player(1)?])
    }

    pub fn level(&self) -> Option<Level> {
        match self.kind {
            Kind::Bot(level) => Some(level),
            Kind::Program(_) => None,
        }
    }
}
