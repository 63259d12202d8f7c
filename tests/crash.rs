//! Kills the real server at random moments under load, and finds every acknowledged move.

#![allow(clippy::unwrap_used)]

mod support;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use fastrand::Rng;
use serde_json::{Value, json};
use support::Server;
use support::phone::{PATIENCE, Pair};

const KILLS: usize = 50;
/// The protocols that each room's two phones speak.
const ROOMS: [[u32; 2]; 8] = [[1, 1], [1, 1], [1, 1], [1, 2], [2, 1], [2, 2], [2, 2], [2, 2]];
const OPTIONS: &str = "--max-message-rate 100000";

/// A pair who play as fast as they can, and remember each move that either was told of.
struct Players {
    pair: Pair,
    rng: Rng,
    told: BTreeMap<u64, Vec<String>>,
}

impl Players {
    /// Ends when the server dies.
    fn play(&mut self, moved: &Sender<()>, count: &AtomicUsize) -> tungstenite::Result<()> {
        loop {
            let (mover, other) = self.pair.in_turn();
            let at = mover.table["at"].clone();
            if mover.table["view"]["outcome"].is_null() {
                let played = self.rng.choice(mover.table["view"]["legal"].as_array().unwrap());
                let answer =
                    mover.try_command(json!({ "type": "move", "at": at, "move": played }))?;
                assert_eq!((&answer["type"], &answer["refusal"]), (&json!("answer"), &Value::Null));
                self.told.insert(at["game"].as_u64().unwrap(), mover.moves());
                count.fetch_add(1, Ordering::Relaxed);
                let _ = moved.send(());
            } else {
                for phone in [&mut *other, &mut *mover] {
                    phone.try_command(json!({ "type": "rematch", "game": at["game"] }))?;
                }
            }
            while other.table["at"] != mover.table["at"] {
                other.try_hear()?;
            }
        }
    }

    /// Takes in what reached either phone before the end, answered or not.
    fn read_last_words(&mut self) {
        for phone in [&mut self.pair.ana, &mut self.pair.ben] {
            while phone.try_hear().is_ok() {}
            let told = self.told.entry(phone.table["at"]["game"].as_u64().unwrap()).or_default();
            if phone.moves().len() > told.len() {
                *told = phone.moves();
            }
        }
    }

    fn check(&mut self, server: &Server) {
        self.pair.reconnect(server);
        let history = server.get(&format!("/api/rooms/{}/games", self.pair.code), &[]).json();
        let mut stored: BTreeMap<u64, Vec<String>> = BTreeMap::new();
        for game in history["games"].as_array().unwrap() {
            let moves = serde_json::from_value(game["moves"].clone()).unwrap();
            stored.insert(game["game"].as_u64().unwrap(), moves);
        }
        let ana = &self.pair.ana;
        let players = ana.room["format"]["players"].as_array().unwrap().iter();
        let wins: u64 = players.map(|player| player["wins"].as_u64().unwrap()).sum();
        assert_eq!(wins as usize, stored.len(), "the score and the history disagree");
        stored.insert(ana.table["at"]["game"].as_u64().unwrap(), ana.moves());
        for (game, told) in &self.told {
            // One more move may have been stored with no time left to say so.
            let found = &stored[game];
            assert!(found.starts_with(told) && found.len() <= told.len() + 1, "{found:?} {told:?}");
        }
        self.told = stored;
    }
}

#[test]
fn no_acknowledged_move_is_lost_in_fifty_kills() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::with_seed(4));
    let mut server = Server::start_in(folder.path(), OPTIONS);
    let seat = |protocols| Players {
        pair: Pair::speaking(protocols, &server),
        rng: rng.fork(),
        told: BTreeMap::new(),
    };
    let mut rooms = ROOMS.map(seat);
    let count = AtomicUsize::new(0);
    for _ in 0..KILLS {
        let (moved, moves) = mpsc::channel();
        thread::scope(|scope| {
            for players in &mut rooms {
                scope.spawn(|| {
                    players.play(&moved, &count).unwrap_err();
                    players.read_last_words();
                });
            }
            // After some moves, and then at any point of a turn.
            let played = (0..rng.u32(20..100)).try_for_each(|_| moves.recv_timeout(PATIENCE));
            thread::sleep(Duration::from_micros(rng.u64(..6000)));
            server.process.kill().unwrap();
            played.unwrap();
        });
        drop(server);
        server = Server::start_in(folder.path(), OPTIONS);
        rooms.iter_mut().for_each(|players| players.check(&server));
    }
    let games: usize = rooms.iter().map(|players| players.told.len()).sum();
    assert!(count.into_inner() > 2000 && games > ROOMS.len(), "the load was too light");
}
