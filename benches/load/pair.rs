//! Two players who make random legal moves, and ask for a rematch when one of them wins. They read
//! no more of a message than they must, which leaves the cores to the server.

use std::time::{Duration, Instant};

use fastrand::Rng;
use mio::Registry;
use serde_json::json;
use tostadas_party::PROTOCOL_2;
use tostadas_rules::{Game, Move, Rules, Side};

use crate::link::Link;
use crate::support::Server;

const NAMES: [&str; 2] = ["Ana", "Ben"];

pub struct Pair {
    /// None on the relay, which has no commands and gives no answers.
    pub code: Option<String>,
    pub links: [Link; 2],
    /// The game's number. Ana starts the odd ones.
    pub game: u32,
    pub board: Game,
    /// The move on its way to the opponent: who made it, and when it was due.
    unseen: Option<(usize, Move, Instant)>,
    commands: [u32; 2],
    unanswered: u32,
    rng: Rng,
}

impl Pair {
    pub fn join(
        server: &Server,
        room: Option<(String, String)>,
        index: usize,
        registry: &Registry,
    ) -> Pair {
        let (code, host_key) = room.unzip();
        let dial = |seat| {
            Link::dial(server, code.as_deref().unwrap_or("-"))
                .registered(registry, 2 * index + seat)
        };
        let (board, rng) = (Game::new(Rules::default()), Rng::with_seed(index as u64));
        let (links, (unseen, commands, unanswered)) = ([0, 1].map(dial), Default::default());
        let mut pair = Pair { code, links, game: 1, board, unseen, commands, unanswered, rng };
        if pair.code.is_some() {
            pair.links[0].hello(PROTOCOL_2, NAMES[0], host_key.as_deref());
            pair.links[1].hello(PROTOCOL_2, NAMES[1], None);
            pair.command(0, json!({ "type": "join", "name": NAMES[0] }));
        }
        pair
    }

    pub fn is_ready(&self) -> bool {
        self.unseen.is_none() && self.unanswered == 0
    }

    pub fn play(&mut self, due: Instant) {
        let position = self.board.position();
        let seat = usize::from((position.chooser() == Side::X) == self.game.is_multiple_of(2));
        let played = self.rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap();
        let at = json!({ "game": self.game, "ply": self.board.moves().len(), "take_backs": 0 });
        match self.code {
            Some(_) => self.command(seat, json!({ "type": "move", "at": at, "move": played })),
            None => self.links[seat].say(json!({ "type": "move", "move": played })),
        }
        self.unseen = Some((seat, played, due));
    }

    /// Adds, for each move, the time from when it was due until the opponent had read it.
    pub fn listen(&mut self, seat: usize, delays: &mut Vec<Duration>) {
        while let Some(text) = self.links[seat].hear() {
            assert!(!text.starts_with(r#"{"type":"bye""#), "the server said {text}");
            if text.starts_with(r#"{"type":"answer""#) {
                assert!(text.ends_with(r#""refusal":null}"#), "the server said {text}");
                self.unanswered -= 1;
                if self.commands[1] == 0 {
                    self.command(1, json!({ "type": "join", "name": NAMES[1] }));
                }
            }
            let is_shown = |&mut (mover, played, _): &mut _| {
                mover != seat && text.contains(&format!(r#":"{played}""#))
            };
            if let Some((_, played, due)) = self.unseen.take_if(is_shown) {
                delays.push(due.elapsed());
                self.board.play(played).unwrap();
                if self.board.outcome().is_some() {
                    self.rematch();
                }
            }
        }
    }

    fn rematch(&mut self) {
        if self.code.is_some() {
            (0..2).for_each(|seat| {
                self.command(seat, json!({ "type": "rematch", "game": self.game }))
            });
        }
        (self.game, self.board) = (self.game + 1, Game::new(Rules::default()));
    }

    fn command(&mut self, seat: usize, command: serde_json::Value) {
        (self.commands[seat], self.unanswered) = (self.commands[seat] + 1, self.unanswered + 1);
        self.links[seat].command(self.commands[seat], command);
    }
}
