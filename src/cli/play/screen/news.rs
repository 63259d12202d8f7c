//! What other threads send to the one that draws.

use std::io;

use ratatui::crossterm::event::Event;
use tostadas_rules::Move;

use crate::cli::play::series::BotTurn;

/// What wakes the game.
pub enum News {
    Input(io::Result<Event>),
    Bot(BotTurn, Move),
    #[cfg(unix)]
    Signal(i32),
}
