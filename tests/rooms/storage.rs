//! What the real server keeps, and what it does when it cannot.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;
use tempfile::tempdir;

use crate::support::phone::{PATIENCE, Pair, Phone};
use crate::support::{Server, eventually};
use crate::{count, database, folder_with_a_game};

#[test]
fn seats_score_take_backs_and_clocks_survive_a_kill() {
    let folder = tempdir().unwrap();
    let server = Server::start_in(folder.path(), "");
    let mut pair = Pair::new(&server);
    pair.ana.must(json!({ "type": "set_clock", "clock": { "seconds": 600, "free_seconds": 0 } }));
    pair.play("b2 a1 d2 a2 b4 e5 d4");
    pair.rematch();
    pair.play("c3 b2 b3");
    pair.ben.must(pair.ben.about_game(json!({ "type": "offer", "kind": "take_back" })));
    pair.ana.must(pair.ana.about_game(json!({ "type": "accept", "kind": "take_back" })));
    pair.play("e1");
    let (table, score) = (pair.ben.table.clone(), pair.ben.room["format"].clone());
    assert!(table["clock"]["left"]["x"].as_u64().unwrap() < 600_000);
    drop(server);

    // The first start finds the moves in the journal, and the second in the game's row.
    for _ in 0..2 {
        let server = Server::start_in(folder.path(), "");
        let ben = Phone::open(&server, &pair.code, "Ben", None);
        assert_eq!(ben.moves(), ["c3", "b2", "e1"]);
        assert_eq!((&ben.table["at"], &ben.room["format"]), (&table["at"], &score));
        assert_eq!(ben.table["clock"]["left"], table["clock"]["left"]);
        assert_eq!(ben.table["clock"]["running"], json!(null));
        pair.reconnect(&server);
        assert_eq!(pair.ana.table["clock"]["running"], "o");
        assert_eq!((&pair.ana.you["role"], count(folder.path(), "journal")), (&json!("host"), 0));
    }
}

#[cfg(unix)]
#[test]
fn a_signal_stops_the_server_cleanly() {
    for signal in ["INT", "TERM"] {
        let folder = tempdir().unwrap();
        let mut server = Server::start_in(folder.path(), "");
        let mut pair = Pair::new(&server);
        pair.play("c3");
        // This leaves one more connection to the database open.
        assert_eq!(server.get(&format!("/api/rooms/{}/games", pair.code), &[]).status, 200);
        server.signal(signal);
        assert_eq!(pair.ben.farewell(), "restarting");
        assert!(server.process.wait().unwrap().success());
        assert!(!folder.path().join("rooms.db-wal").exists());
        assert_eq!(count(folder.path(), "games WHERE moves = 'c3'"), 1);
    }
}

#[test]
fn one_unreadable_room_is_kept_and_harms_no_other() {
    let (folder, pair) = folder_with_a_game();
    database(folder.path()).execute(r#"UPDATE rooms SET state = '{"version":999}'"#, []).unwrap();
    let server = Server::start_in(folder.path(), "");
    assert_eq!(server.get(&format!("/api/rooms/{}", pair.code), &[]).refusal(), "503 storage");
    Pair::new(&server).play("c3");
    assert_eq!(count(folder.path(), "rooms WHERE state LIKE '%:999}'"), 1);
}

#[test]
fn a_damaged_history_is_refused_and_the_room_plays_on() {
    let (folder, mut pair) = folder_with_a_game();
    let damage = "INSERT INTO games (room, number, finished) VALUES (?, 99, '{')";
    database(folder.path()).execute(damage, [&pair.code]).unwrap();
    let server = Server::start_in(folder.path(), "");
    let get = |name| server.get(&format!("/api/rooms/{}/{name}", pair.code), &[]);
    for name in ["games", "games.csv", "games.txt"] {
        assert_eq!(get(name).refusal(), "503 storage");
    }
    assert_eq!([get("games?after=99").status, get("results.csv").status], [200, 200]);
    pair.reconnect(&server);
    pair.play("a1");
}

/// A limit on the size of files fails writes as a full disk does.
#[cfg(unix)]
#[test]
fn on_a_full_disk_nobody_hears_of_a_move_that_was_not_stored() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let (folder, mut pair) = folder_with_a_game();
    let serve = crate::support::serve(folder.path());
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap "" XFSZ; ulimit -f 200; exec "$@" --port 0"#, "sh"]);
    limited.arg(serve.get_program()).args(serve.get_args()).stderr(Stdio::piped());
    let mut server = Server::spawn(&mut limited);
    pair.reconnect(&server);
    pair.play("a1 e5 a5 e1 c1 c5");
    let (mut stored, mut refused) = (pair.ana.moves(), false);
    for played in ["c3-c4", "b2-b3", "c4-c3", "b3-b2"].iter().cycle().take(900) {
        let (mover, other) = pair.in_turn();
        let command = mover.about_game(json!({ "type": "move", "move": played }));
        let answer = mover.try_command(command).unwrap();
        refused = answer["reason"] == "storage";
        if refused {
            assert_eq!(other.farewell(), "storage");
            break;
        }
        stored.push(played.to_string());
        other.until(|other| other.moves() == stored);
    }
    assert!(refused);
    assert_eq!((pair.ana.moves(), pair.ben.moves()), (stored.clone(), stored.clone()));
    let mut logged = String::new();
    BufReader::new(server.process.stderr.take().unwrap()).read_line(&mut logged).unwrap();
    assert!(logged.contains("the disk is full"), "{logged}");
    pair.reconnect(&server);
    assert_eq!(pair.ana.moves(), stored);

    drop(server);
    let server = Server::start_in(folder.path(), "");
    pair.reconnect(&server);
    assert_eq!(pair.ben.moves(), stored);
}

#[test]
fn an_empty_room_leaves_memory_and_later_expires_but_one_in_use_stays() {
    let folder = tempdir().unwrap();
    let server =
        Server::start_in(folder.path(), "--unload-after 1s --expire-after 3s --max-rooms 2");
    let (mut stays, mut goes) = (Pair::new(&server), Pair::new(&server));
    goes.play("b2 a1 d2 a2 b4 e5 d4");
    assert_eq!(server.post("/api/rooms", "").refusal(), "503 server_full");
    let code = goes.code.clone();
    drop(goes);

    eventually("the room has expired", || {
        [&mut stays.ana, &mut stays.ben].into_iter().for_each(Phone::catch_up);
        count(folder.path(), "rooms") == 1
    });
    assert_eq!(server.get(&format!("/api/rooms/{code}"), &[]).refusal(), "404 no_such_room");
    assert_eq!(count(folder.path(), "games"), 0);
    stays.play("c3");
    server.create_room();
}

#[test]
fn a_room_that_has_left_memory_comes_back_whole() {
    let folder = tempdir().unwrap();
    let server = Server::start_in(folder.path(), "--unload-after 1s");
    let mut pair = Pair::new(&server);
    pair.play("c3 b2");
    // Only a room that is read from storage again can show this.
    let rename = "UPDATE rooms SET state = replace(state, 'Ben', 'Benjamin')";
    database(folder.path()).execute(rename, []).unwrap();
    let start = Instant::now();
    while pair.ben.room["guests"][1]["name"] != "Benjamin" {
        assert!(start.elapsed() < PATIENCE, "the room stayed in memory");
        [&mut pair.ana, &mut pair.ben].into_iter().for_each(|it| it.socket.close(None).unwrap());
        sleep(Duration::from_millis(2200));
        pair.reconnect(&server);
    }
    pair.play("a1");
    assert_eq!(pair.ben.moves(), ["c3", "b2", "a1"]);
}

#[test]
fn a_series_clock_runs_out_although_its_room_is_empty_for_longer_than_it_may_stay_in_memory() {
    let folder = tempdir().unwrap();
    let server = Server::start_in(folder.path(), "--unload-after 2s");
    let mut pair = Pair::new(&server);
    pair.ana.must(json!({ "type": "set_clock", "clock": { "seconds": 6, "free_seconds": 0 } }));
    pair.play("c3");
    [&mut pair.ana, &mut pair.ben].into_iter().for_each(|it| it.socket.close(None).unwrap());
    eventually("the game is over", || count(folder.path(), "games WHERE finished NOT NULL") == 1);
    pair.reconnect(&server);
    let lost = json!({ "outcome": { "result": "win", "winner": "x" }, "termination": "time" });
    assert_eq!(pair.ben.table["ending"], lost);
}

#[test]
fn a_clock_that_stands_is_stored_as_it_stands() {
    let folder = tempdir().unwrap();
    let server = Server::start_in(folder.path(), "");
    let mut pair = Pair::new(&server);
    pair.ana.must(json!({ "type": "set_clock", "clock": { "seconds": 600, "free_seconds": 0 } }));
    pair.play("c3");
    eventually("the clock has fallen", || {
        Phone::open(&server, &pair.code, "Screen", None).table["clock"]["left"]["o"] != 600_000
    });
    pair.ana.must(json!({ "type": "set_paused", "paused": true }));
    let paused = pair.ana.table["clock"]["left"].take();
    drop(server);
    let server = Server::start_in(folder.path(), "");
    assert_eq!(Phone::open(&server, &pair.code, "Ben", None).table["clock"]["left"], paused);
}

#[test]
fn rooms_last_thirty_days_and_unused_ones_a_day() {
    let (folder, pair) = folder_with_a_game();
    let (unused, _) = Server::start_in(folder.path(), "").create_room();
    let (both, used, none) = ([1, 1], [1, 0], [0, 0]);
    for (more_hours, kept) in [(23, both), (2, used), (29 * 24 - 2, used), (2, none)] {
        let aging = "UPDATE rooms SET active = active - ? * 3600000";
        database(folder.path()).execute(aging, [more_hours]).unwrap();
        drop(Server::start_in(folder.path(), ""));
        let rows = |code| count(folder.path(), &format!("rooms WHERE code = '{code}'"));
        assert_eq!([&pair.code, &unused].map(rows), kept);
    }
}

#[test]
fn an_expired_room_leaves_no_name_in_the_database() {
    let (folder, _) = folder_with_a_game();
    let has_name = || {
        let bytes = fs::read(folder.path().join("rooms.db")).unwrap();
        String::from_utf8_lossy(&bytes).contains(r#""Ben""#)
    };
    database(folder.path()).execute("UPDATE rooms SET active = 0", []).unwrap();
    assert!(has_name());
    let _server = Server::start_in(folder.path(), "");
    eventually("the name is gone", || !has_name());
}
