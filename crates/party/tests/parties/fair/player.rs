//! A bot that stands in for a guest, and uses its help as a person could: without knowing when a
//! hint would matter most.

use tostadas_engine::bot::{self, Level};
use tostadas_engine::coach::Threats;
use tostadas_party::Hand;
use tostadas_rules::{Game, Move};

/// People keep their hints until something is at stake, which is about their third piece.
const FIRST_HINTED_PLY: usize = 4;

/// The move, and whether it took a hint.
pub fn choose(game: &Game, level: Level, hand: Hand, hints: u32, seed: u64) -> (Move, bool) {
    let position = game.position();
    let own = |attempt: u64| bot::choose(game, level, seed + (attempt << 32)).unwrap().play;
    if hand < Hand::Warnings {
        return (own(0), false);
    }
    let Threats { threats, wins, .. } = Threats::of(&position);
    if let Some(win) = wins.first() {
        return (win.play, false);
    }
    if hints > 0 && game.moves().len() >= FIRST_HINTED_PLY {
        // A hint is Wasabi's move, which is a best one and also sets traps.
        return (bot::choose(game, Level::Wasabi, seed).unwrap().play, true);
    }
    // Warned, they think again until they find a block, however poor.
    let blocks =
        |play: &Move| threats.is_empty() || threats.iter().any(|it| it.play.to() == play.to());
    ((0..4).map(own).chain(position.legal_moves()).find(blocks).unwrap_or_else(|| own(0)), false)
}
