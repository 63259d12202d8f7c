//! One room does its worst within the limits, while 200 others play.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::link::Link;
use crate::pairs::Pairs;
use crate::report::{Report, percentile};
use crate::support::Server;
use crate::support::phone::{PATIENCE, Pair};
use crate::{OPTIONS, data_folder};

const SECONDS: u32 = 8;
const GUESTS: usize = 64;
/// 8 Mbit/s.
const BYTES_A_SECOND: f64 = 1e6;

#[derive(Clone, Copy, PartialEq)]
enum Flood {
    Renames,
    Tabs,
    Claims,
}

pub fn run(report: &mut Report) {
    for (flood, what) in [
        (Flood::Renames, "64 guests each send 40 renames every 2 seconds"),
        (Flood::Tabs, "one guest of 64 renames from four tabs, 20 times a second each"),
        (Flood::Claims, "four strangers claim seats in a locked room of 64, as often"),
    ] {
        for protocol in [1, 2] {
            println!("{what}, in protocol {protocol}");
            let folder = data_folder();
            let server = Server::start_in(folder.path(), OPTIONS);
            let mut room = Flooded::gather(&server, flood, protocol);
            beside_games(&server, report, |end| room.flood(flood, end));
            report.figure(
                "guests dropped, each reading at 8 Mbit/s",
                room.dropped as f64,
                0,
                Some(0.0),
            );
        }
    }
    println!("900 connections ask for the history and downloads of a room with 400 games");
    let folder = data_folder();
    let code = room_with_history(&Server::start_in(folder.path(), "--max-message-rate 100000"));
    let (server, mut answers) = (Server::start_in(folder.path(), OPTIONS), 0);
    beside_games(&server, report, |end| answers = download(&server, &code, end));
    report.figure("requests answered", answers as f64, 0, None);
}

fn beside_games(server: &Server, report: &mut Report, flood: impl FnOnce(Instant) + Send) {
    let mut pairs = Pairs::seat(server, 200, true);
    let mut delays = thread::scope(|scope| {
        scope.spawn(|| flood(Instant::now() + Duration::from_secs(SECONDS.into())));
        pairs.play(SECONDS)
    });
    report.figure("other rooms' moves, p99 ms", percentile(&mut delays, 0.99), 1, Some(25.0));
    report.figure("other rooms' moves, longest ms", percentile(&mut delays, 1.0), 1, None);
}

struct Flooded {
    /// The guests, and then the further tabs or the strangers. Each has a time when it may read on.
    phones: Vec<(Link, Instant)>,
    unanswered: usize,
    dropped: usize,
    sent: usize,
}

impl Flooded {
    fn gather(server: &Server, flood: Flood, protocol: u32) -> Flooded {
        let (code, host_key) = server.create_room();
        let mut room = Flooded { phones: Vec::new(), unanswered: 0, dropped: 0, sent: 0 };
        let others = [(Flood::Tabs, 3), (Flood::Claims, 4)].into_iter().find(|it| it.0 == flood);
        for index in 0..GUESTS + others.map_or(0, |it| it.1) {
            let mut link = Link::dial(server, &code);
            // Loopback would otherwise hold megabytes for a slow reader.
            socket2::SockRef::from(link.socket.get_ref()).set_recv_buffer_size(32 * 1024).unwrap();
            let owner = if flood == Flood::Tabs { index.min(GUESTS - 1) } else { index };
            link.hello(protocol, &owner.to_string(), (index == 0).then_some(&host_key));
            room.phones.push((link, Instant::now()));
            if index < GUESTS {
                room.send(index, json!({ "type": "join", "name": long_name(index) }));
            }
            room.settle();
        }
        room.send(0, json!({ "type": "set_locked", "locked": true }));
        room.settle();
        room
    }

    fn flood(&mut self, flood: Flood, end: Instant) {
        let (senders, burst) = if flood == Flood::Renames { (GUESTS, 40) } else { (4, 1) };
        let mut due = Instant::now();
        while due < end && self.dropped == 0 {
            for sender in self.phones.len() - senders..self.phones.len() {
                for _ in 0..burst {
                    let command = match flood {
                        Flood::Claims => json!({ "type": "claim", "seat": 1 + self.sent % 63 }),
                        _ => json!({ "type": "rename", "name": long_name(self.sent) }),
                    };
                    self.send(sender, command);
                }
                // Apart, as changes that come together are merged.
                due += Duration::from_millis(50) * burst / senders as u32;
                self.read_while(|_| flood != Flood::Renames && Instant::now() < due);
            }
            self.read_while(|_| Instant::now() < due);
        }
        // A phone that was dropped has yet to read so.
        (0..self.phones.len())
            .for_each(|index| self.send(index, json!({ "type": "back", "guest": 0 })));
        self.settle();
    }

    fn send(&mut self, from: usize, command: Value) {
        (self.sent, self.unanswered) = (self.sent + 1, self.unanswered + 1);
        self.phones[from].0.command(0, command);
    }

    fn settle(&mut self) {
        self.read_while(|room| room.unanswered > 0);
    }

    fn read_while(&mut self, goes_on: impl Fn(&Flooded) -> bool) {
        let start = Instant::now();
        while self.dropped == 0 && goes_on(self) {
            assert!(start.elapsed() < PATIENCE, "the room is stuck");
            thread::sleep(Duration::from_millis(2));
            for (link, free) in &mut self.phones {
                *free = (*free).max(Instant::now() - Duration::from_millis(5));
                while let Some(text) = (*free <= Instant::now()).then(|| link.hear()).flatten() {
                    *free += Duration::from_secs_f64(text.len() as f64 / BYTES_A_SECOND);
                    self.unanswered -= usize::from(text.starts_with(r#"{"type":"answer""#));
                    if text.starts_with(r#"{"type":"bye""#) {
                        self.dropped += 1;
                        break;
                    }
                }
            }
        }
    }
}

fn long_name(number: usize) -> String {
    format!("{}{number}", "🌶".repeat(18))
}

fn room_with_history(server: &Server) -> String {
    let mut pair = Pair::new(server);
    for _ in 0..400 {
        pair.play("b2 a1 d2 a2 b4 e5 d4");
        pair.rematch();
    }
    pair.code
}

/// Gives the number of answers.
fn download(server: &Server, code: &str, end: Instant) -> usize {
    let ask = |file: &&str| {
        let mut stream = TcpStream::connect(("127.0.0.1", server.port())).unwrap();
        let request = format!(
            "GET /api/rooms/{code}/{file} HTTP/1.1\r\nhost: a\r\nconnection: close\r\n\r\n"
        );
        stream.write_all(request.as_bytes()).unwrap();
        stream
    };
    let mut files = ["games", "games.csv", "games.txt", "results.csv"].iter().cycle();
    let mut waiting: std::collections::VecDeque<_> = files.by_ref().take(900).map(ask).collect();
    let mut answers = 0;
    while let Some(mut stream) = waiting.pop_front().filter(|_| Instant::now() < end) {
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        assert!(answer.starts_with(b"HTTP/1.1 200"));
        answers += 1;
        waiting.extend(files.next().map(ask));
    }
    answers
}
