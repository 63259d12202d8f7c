//! What cannot be brought about from outside: a panic in a room, a failing bot and a machine's sleep.

use std::net::{TcpListener, TcpStream};

use clap::{Args, FromArgMatches};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tostadas_party::{GameId, Request, RoomErrorCode};
use tungstenite::WebSocket;
use tungstenite::protocol::Role;

use super::bots::Thinker;
use super::*;
use crate::server::sockets::Arrival;
use crate::server::store::Folder;
use crate::server::visitors::{ClientAddress, Visitor};

/// A room loop on its own thread, with a real store and real sockets.
struct Running {
    handle: Handle,
    runtime: Runtime,
    thread: Option<std::thread::JoinHandle<io::Result<Store>>>,
    folder: TempDir,
}

fn here() -> ClientAddress {
    ClientAddress::of([127, 0, 0, 1].into())
}

impl Running {
    /// The steady clock is `slept` behind the system's.
    fn start(think: Thinker, slept: Millis) -> Running {
        let (folder, runtime) = (tempfile::tempdir().unwrap(), Runtime::new().unwrap());
        let store = Store::open(Folder::lock(folder.path()).unwrap()).unwrap();
        let matches = Limits::augment_args(clap::Command::new("serve")).get_matches_from(["serve"]);
        let limits = Limits::from_arg_matches(&matches).unwrap();
        let (bots, turns) = tokio::sync::mpsc::unbounded_channel();
        let (mut rooms, handle) = RoomLoop::new(store, Venue::default(), limits, bots).unwrap();
        (rooms.clock, rooms.upkeep) = (SteadyClock::starting_at(date() - slept), Upkeep::default());
        runtime.spawn(think_for_bots(turns, handle.clone(), think));
        Running { handle, runtime, thread: Some(std::thread::spawn(|| rooms.run())), folder }
    }

    fn ask<T: Send + 'static>(&self, job: impl FnOnce(&mut RoomLoop) -> T + Send + 'static) -> T {
        self.runtime.block_on(self.handle.ask(job)).ok().expect("the room loop has ended")
    }

    /// Gives the socket and its welcome.
    fn connect(&self, code: Code, host_key: Value) -> (Phone, Value) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        client.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let (stream, _) = listener.accept().unwrap();
        stream.set_nonblocking(true).unwrap();
        let visitor = Visitor { address: here(), local: false };
        let arrival = Arrival { stream, unread: Vec::new(), room: Some(code), visitor };
        self.ask(|rooms| rooms.add_socket(arrival));
        let mut phone = Phone(WebSocket::from_raw_socket(client, Role::Client, None));
        let token = "the-secret-token-of-ana";
        phone.say(json!({ "type": "hello", "protocol": 1, "token": token, "host_key": host_key }));
        let welcome = phone.next("welcome");
        (phone, welcome)
    }

    /// A room in which Ana is about to move against a bot.
    fn open_room(&self) -> (Code, Phone) {
        let created = self.ask(|rooms| rooms.create(&[here()], |room| room)).unwrap();
        let (mut ana, _) = self.connect(created.code, json!(created.host_key));
        ana.must(json!({ "type": "join", "name": "Ana" }));
        ana.must(json!({ "type": "add_guest", "name": "Mild", "bot": "mild" }));
        (created.code, ana)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.handle.ask(RoomLoop::stop));
        let _ = self.thread.take().map(std::thread::JoinHandle::join);
    }
}

struct Phone(WebSocket<TcpStream>);

impl Phone {
    fn say(&mut self, message: Value) {
        self.0.send(message.to_string().into()).unwrap();
    }

    fn hear(&mut self) -> Value {
        let text = std::iter::repeat_with(|| self.0.read().unwrap()).find(|it| it.is_text());
        serde_json::from_str(text.unwrap().to_text().unwrap()).unwrap()
    }

    fn next(&mut self, kind: &str) -> Value {
        std::iter::repeat_with(|| self.hear()).find(|message| message["type"] == kind).unwrap()
    }

    fn must(&mut self, command: Value) {
        self.say(json!({ "type": "command", "id": 1, "command": command }));
        assert_eq!(self.next("answer")["refusal"], Value::Null, "{command}");
    }
}

fn opening() -> Value {
    json!({ "type": "move", "at": { "game": 1, "ply": 0, "take_backs": 0 }, "move": "c3" })
}

#[test]
fn a_room_that_panics_goes_back_to_what_was_stored_and_the_others_play_on() {
    let server = Running::start(ask_engine, 0);
    let ((code, mut ana), (_, mut neighbor)) = (server.open_room(), server.open_room());
    server.ask(move |rooms| {
        rooms.tell(code, |session, now| {
            let from = session.room().connections().next().unwrap();
            let command = json!({ "type": "command", "id": 2, "command": opening() });
            session.receive(from, Request::read(&command.to_string()), now);
        });
        // The move is on its way to the store and the socket.
        rooms.collect(code);
        assert_eq!(rooms.batches.len(), 1);
        rooms.tell::<()>(code, |_, _| panic!("a bug"));
    });
    assert_eq!(ana.hear(), json!({ "type": "bye", "reason": "storage" }));
    neighbor.must(opening());

    let (mut ana, welcome) = server.connect(code, Value::Null);
    assert_eq!(welcome["tables"][0]["plies"], json!([]));
    ana.must(opening());
}

#[test]
fn a_download_that_panics_is_refused_and_disturbs_nobody() {
    let server = Running::start(ask_engine, 0);
    let (code, mut ana) = server.open_room();
    let download = server.ask(move |rooms| rooms.read::<String>(code, here(), |_| panic!("a bug")));
    assert_eq!(download, Err(RoomErrorCode::Storage));
    ana.must(opening());
}

#[test]
fn a_bot_whose_thinking_fails_moves_all_the_same() {
    let failures: [Thinker; 2] = [|_, _| None, |_, _| panic!("a bug")];
    for think in failures {
        let server = Running::start(think, 0);
        let (_, mut ana) = server.open_room();
        ana.must(opening());
        assert_eq!(ana.next("moved")["ply"], json!({ "move": "a1", "side": "o", "chooser": "o" }));
    }
}

#[test]
fn dates_and_expiry_count_the_time_that_the_machine_has_slept() {
    let (before, slept) = (date(), 40 * 24 * HOUR);
    let server = Running::start(ask_engine, slept);
    let (code, mut ana) = server.open_room();
    ana.must(json!({ "type": "resign", "at": opening()["at"] }));
    let archive = server.ask(move |rooms| rooms.archive(code, here())).unwrap();
    let history = archive.history(code, GameId(0)).unwrap();
    assert!((before..=date()).contains(&history.games[0].ended));

    let db = rusqlite::Connection::open(server.folder.path().join("rooms.db")).unwrap();
    let fell_asleep = (before - slept).cast_signed();
    db.execute("INSERT INTO rooms VALUES ('BBBBB', ?, 1, '{}')", [fell_asleep]).unwrap();
    server.ask(|rooms| {
        rooms.upkeep = Upkeep::default();
        rooms.do_upkeep();
        rooms.note_last_visits();
    });
    let kept = "SELECT group_concat(code), min(active) FROM rooms";
    let (codes, active): (String, i64) = db.query_row(kept, [], |row| row.try_into()).unwrap();
    assert_eq!(codes, code.to_string());
    assert!((before..=date()).contains(&active.unsigned_abs()));
}
