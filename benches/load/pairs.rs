//! All the games, on one thread, with their moves spread evenly over each second.

use std::time::{Duration, Instant};

use mio::{Events, Poll};

use crate::game::{LiveGame, Tally};
use crate::support::Server;
use crate::support::phone::{PATIENCE, Phone};

pub struct Crowd {
    poll: Poll,
    events: Events,
    games: Vec<LiveGame>,
    tally: Tally,
}

impl Crowd {
    pub fn seat(server: &Server, games: u32) -> Crowd {
        let (poll, events) = (Poll::new().unwrap(), Events::with_capacity(1024));
        let mut crowd = Crowd { poll, events, games: Vec::new(), tally: Tally::default() };
        let rooms: Vec<_> = (0..games).map(|_| server.create_room()).collect();
        for (index, room) in rooms.into_iter().enumerate() {
            crowd.games.push(LiveGame::join(server, room, index, crowd.poll.registry()));
            crowd.listen(Duration::ZERO);
        }
        assert!(crowd.settle(), "not every game started");
        crowd
    }

    pub fn play(&mut self, seconds: u32) -> Tally {
        let (start, games) = (Instant::now(), self.games.len() as u32);
        for turn in 0..games * seconds {
            let due = start + Duration::from_secs(turn.into()) / games;
            self.listen(Duration::ZERO);
            while let Some(wait) = due.checked_duration_since(Instant::now()) {
                self.listen(wait);
            }
            // A game that still waits for its last move misses this one, which counts as lost.
            let game = &mut self.games[(turn % games) as usize];
            if game.is_ready() {
                game.play(due);
            }
        }
        self.settle();
        std::mem::take(&mut self.tally)
    }

    /// How many games a restarted server has otherwise than the players do.
    pub fn count_unstored(self, server: &Server) -> usize {
        let played: Vec<_> = self.games.into_iter().map(LiveGame::leave).collect();
        let differs = |(code, number, moves): &&(String, u32, Vec<String>)| {
            let screen = Phone::open(server, code, "Screen", None);
            screen.table["at"]["game"] != *number || screen.moves() != *moves
        };
        played.iter().filter(differs).count()
    }

    /// Waits until every game is ready for a move, and says whether that came about.
    fn settle(&mut self) -> bool {
        let start = Instant::now();
        while !self.games.iter().all(LiveGame::is_ready) {
            if start.elapsed() > PATIENCE {
                return false;
            }
            self.listen(Duration::from_millis(100));
        }
        true
    }

    fn listen(&mut self, wait: Duration) {
        self.poll.poll(&mut self.events, Some(wait)).unwrap();
        for event in &self.events {
            let seat = event.token().0;
            self.games[seat / 2].listen(seat % 2, &mut self.tally);
        }
    }
}
