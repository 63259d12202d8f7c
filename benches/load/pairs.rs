//! Rooms of two: all the games on one thread, with their moves spread evenly over each second.

use std::time::{Duration, Instant};

use mio::{Events, Poll};
use serde_json::json;

use crate::pair::Pair;
use crate::report::{Report, percentile};
use crate::support::Server;
use crate::support::phone::{PATIENCE, Phone};
use crate::{OPTIONS, data_folder, relay, usage};

pub fn run(games: u32, seconds: u32, report: &mut Report) {
    println!("{games} games in rooms of two, a move a game a second for {seconds} s");
    let bare = measure(&relay::start(), games, seconds, false).1;
    let folder = data_folder();
    let server = Server::start_in(folder.path(), OPTIONS);
    let (pairs, ours) = measure(&server, games, seconds, true);
    // Dropping it is a kill -9.
    drop(server);
    let unstored = pairs.count_unstored(&Server::start_in(folder.path(), OPTIONS));
    assert_eq!(unstored, 0, "games are not as played after kill -9");

    for (who, mut costs) in [("relay", bare.clone()), ("server", ours.clone())] {
        let target = |most| (who == "server").then_some(most);
        let lost = (games * seconds) as usize - costs.delays.len();
        let mut delay = |share| Some(percentile(&mut costs.delays, share));
        for (what, value, digits, most) in [
            ("moves not played and seen", Some(lost as f64), 0, target(0.0)),
            ("move to opponent, median ms", delay(0.5), 1, None),
            ("move to opponent, p99 ms", delay(0.99), 1, target(25.0)),
            ("move to opponent, longest ms", delay(1.0), 1, None),
            ("bytes a move, both players, both ways", Some(costs.bytes), 0, target(400.0)),
            ("peak memory, MB", costs.memory, 0, target(250.0)),
            ("CPU seconds per 1,000 moves", costs.cpu, 4, target(0.10)),
        ] {
            report.figure(&format!("{who}: {what}"), value, digits, most);
        }
    }
    let ratio = ours.cpu.zip(bare.cpu).map(|(ours, bare)| ours / bare);
    report.figure("server's CPU as a multiple of the relay's", ratio, 2, Some(1.0));
}

/// The ends of games and the rematches are part of what the moves cost.
#[derive(Clone)]
struct Costs {
    delays: Vec<Duration>,
    bytes: f64,
    cpu: Option<f64>,
    memory: Option<f64>,
}

fn measure(server: &Server, games: u32, seconds: u32, has_rooms: bool) -> (Pairs, Costs) {
    let mut pairs = Pairs::seat(server, games, has_rooms);
    let before = pairs.bytes();
    let (delays, cpu) = usage::cpu_seconds(server, || pairs.play(seconds));
    let moves = delays.len() as f64;
    let (bytes, cpu) = ((pairs.bytes() - before) as f64 / moves, cpu.map(|it| it * 1000.0 / moves));
    (pairs, Costs { delays, bytes, cpu, memory: usage::peak_megabytes(server) })
}

pub struct Pairs {
    poll: Poll,
    events: Events,
    all: Vec<Pair>,
    delays: Vec<Duration>,
}

impl Pairs {
    pub fn seat(server: &Server, games: u32, has_rooms: bool) -> Pairs {
        let (poll, events) = (Poll::new().unwrap(), Events::with_capacity(1024));
        let mut pairs = Pairs { poll, events, all: Vec::new(), delays: Vec::new() };
        let rooms: Vec<_> = (0..games).map(|_| has_rooms.then(|| server.create_room())).collect();
        for (index, room) in rooms.into_iter().enumerate() {
            pairs.all.push(Pair::join(server, room, index, pairs.poll.registry()));
            pairs.listen(Duration::ZERO);
        }
        pairs.settle();
        pairs
    }

    /// Gives each move's delay.
    pub fn play(&mut self, seconds: u32) -> Vec<Duration> {
        let (start, games) = (Instant::now(), self.all.len() as u32);
        for turn in 0..games * seconds {
            let due = start + Duration::from_secs(turn.into()) / games;
            self.listen(Duration::ZERO);
            while let Some(wait) = due.checked_duration_since(Instant::now()) {
                // A wait for the sockets lasts whole milliseconds, which would bunch the moves.
                std::thread::sleep(wait.min(Duration::from_micros(100)));
                self.listen(Duration::ZERO);
            }
            // A game that still waits for its last move misses this one, which counts as lost.
            let pair = &mut self.all[(turn % games) as usize];
            if pair.is_ready() {
                pair.play(due);
            }
        }
        self.settle();
        std::mem::take(&mut self.delays)
    }

    fn bytes(&self) -> usize {
        self.all.iter().flat_map(|pair| &pair.links).map(|link| link.received + link.sent).sum()
    }

    /// How many games a restarted server has otherwise than the players do.
    fn count_unstored(self, server: &Server) -> usize {
        let played: Vec<_> =
            self.all.into_iter().map(|it| (it.code.unwrap(), it.game, it.board)).collect();
        let differs = |(code, game, board): &&(String, u32, tostadas_rules::Game)| {
            let screen = Phone::open(server, code, "Screen", None);
            screen.table["at"]["game"] != *game || json!(screen.moves()) != json!(board.moves())
        };
        played.iter().filter(differs).count()
    }

    fn settle(&mut self) {
        let start = Instant::now();
        while !self.all.iter().all(Pair::is_ready) {
            assert!(start.elapsed() < PATIENCE, "not every command was answered");
            self.listen(Duration::from_millis(100));
        }
    }

    fn listen(&mut self, wait: Duration) {
        self.poll.poll(&mut self.events, Some(wait)).unwrap();
        for event in &self.events {
            let seat = event.token().0;
            self.all[seat / 2].listen(seat % 2, &mut self.delays);
        }
    }
}
