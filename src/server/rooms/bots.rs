//! Gets the bots' moves from the engine, away from the room loop's thread.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::sync::mpsc::UnboundedReceiver;
use tostadas_engine::bot;
use tostadas_party::{BotTurn, Code, Millis, Session};
use tostadas_rules::Move;

use super::{Handle, guard};
use crate::server::log::{self, Level};

/// Gives a bot's move for a seed, and the pause before it.
pub type Thinker = fn(&BotTurn, u64) -> Option<(Move, Millis)>;

pub fn ask_engine(turn: &BotTurn, seed: u64) -> Option<(Move, Millis)> {
    let choice = bot::choose(&turn.game, turn.level.name().parse().ok()?, seed)?;
    Some((choice.play, choice.pause_ms.into()))
}

pub async fn think_for_bots(
    mut turns: UnboundedReceiver<(Code, BotTurn)>,
    room_loop: Handle,
    think: Thinker,
) {
    let (seeds, places) = (RandomState::new(), Arc::new(Semaphore::new(2)));
    while let Some((code, turn)) = turns.recv().await {
        let (room_loop, place) = (room_loop.clone(), places.clone().acquire_owned().await);
        let (at, seed) = (turn.at, seeds.hash_one((code, turn.at.game)));
        tokio::spawn(async move {
            let choose = move || guard(|| think(&turn, seed)).ok().flatten().or_else(|| any(&turn));
            let (played, pause) = tokio::task::spawn_blocking(choose).await.ok()??;
            drop(place);
            let answer = move |session: &mut Session, _| session.bot_chose(at, played, pause);
            room_loop.ask(move |rooms| rooms.tell(code, answer)).await.ok()
        });
    }
}

/// Asking again would fail again, and a weak move is better than a table that waits for ever.
fn any(turn: &BotTurn) -> Option<(Move, Millis)> {
    let (level, game) = (turn.level.name(), &turn.game);
    let line = format!(
        "the bot {level} failed at `{}` under the rules {}, and plays the first legal move",
        game.position(),
        game.rules(),
    );
    log::sparingly(Level::Error, "bot", line);
    Some((game.position().legal_moves().next()?, 0))
}
