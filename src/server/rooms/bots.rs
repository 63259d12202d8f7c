//! Gets the bots' moves from the engine, away from the room loop's thread.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::sync::mpsc::UnboundedReceiver;
use tostadas_engine::bot;
use tostadas_party::{BotTurn, Code, Session};

use super::Handle;

pub async fn think_for_bots(mut turns: UnboundedReceiver<(Code, BotTurn)>, room_loop: Handle) {
    let (seeds, thinkers) = (RandomState::new(), Arc::new(Semaphore::new(2)));
    while let Some((code, BotTurn { level, at, game, .. })) = turns.recv().await {
        let (room_loop, thinker) = (room_loop.clone(), thinkers.clone().acquire_owned().await);
        let seed = seeds.hash_one((code, at.game));
        tokio::spawn(async move {
            let think = move || bot::choose(&game, level.name().parse().ok()?, seed);
            let choice = tokio::task::spawn_blocking(think).await.ok()??;
            drop(thinker);
            let answer = move |session: &mut Session, _| {
                session.bot_chose(at, choice.play, choice.pause_ms.into());
            };
            room_loop.ask(move |rooms| rooms.tell(code, answer)).await.ok()
        });
    }
}
