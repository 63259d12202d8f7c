//! The bots' turns, from the asking until the move is due.

use tostadas_rules::Move;

use crate::{At, Millis};

#[derive(Clone, Debug, Default)]
pub(super) struct BotTurns(Vec<Turn>);

#[derive(Clone, Debug)]
struct Turn {
    at: At,
    asked: Millis,
    /// When to play what, once the bot has chosen.
    choice: Option<(Millis, Move)>,
}

impl BotTurns {
    /// Notes a turn, and says whether it is new.
    pub fn ask(&mut self, at: At, now: Millis) -> bool {
        let is_new = self.0.iter().all(|turn| turn.at != at);
        if is_new {
            self.0.push(Turn { at, asked: now, choice: None });
        }
        is_new
    }

    pub fn choose(&mut self, at: At, played: Move, pause: Millis) {
        if let Some(turn) = self.0.iter_mut().find(|turn| turn.at == at) {
            turn.choice = Some((turn.asked.saturating_add(pause), played));
        }
    }

    pub fn next_due(&self) -> Option<Millis> {
        self.0.iter().filter_map(|turn| Some(turn.choice?.0)).min()
    }

    pub fn due(&self, now: Millis) -> Option<(At, Move)> {
        self.0.iter().find_map(|turn| {
            let (due, played) = turn.choice?;
            (due <= now).then_some((turn.at, played))
        })
    }

    /// If the room still waits for this move, as after a pause, it will be asked for again.
    pub fn forget(&mut self, at: At) {
        self.0.retain(|turn| turn.at != at);
    }
}
