//! What the real server logs, and what it does not.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Stdio;

use serde_json::json;
use tempfile::tempdir;

use crate::support::phone::{Pair, Phone, token};
use crate::support::{self, Server};
use crate::{database, folder_with_a_game};

/// The log of a server that is stopped after `visit`, with the time cut from each line.
fn log_of(folder: &Path, options: &str, visit: impl FnOnce(&Server)) -> Vec<String> {
    let mut command = support::serve(folder);
    command.args(["--port", "0"]).args(options.split_whitespace()).stderr(Stdio::piped());
    let (mut server, mut log) = (Server::spawn(&mut command), String::new());
    visit(&server);
    server.signal("TERM");
    server.process.stderr.take().unwrap().read_to_string(&mut log).unwrap();
    log.lines().map(|line| line.split_once(' ').unwrap().1.trim().to_owned()).collect()
}

#[test]
fn a_party_with_its_usual_mishaps_logs_nothing() {
    let log = log_of(tempdir().unwrap().path(), "--max-guests 2", |server| {
        let mut pair = Pair::new(server);
        assert_eq!(server.get("/api/rooms/BBBBB", &[]).status, 404);
        assert_eq!(pair.ben.play("c3"), "not_your_turn");
        let mut late = Phone::open(server, &pair.code, "Late", None);
        assert_eq!(late.command(json!({ "type": "join", "name": "Late" })), "room_full");
        pair.reconnect(server);
        pair.play("b2 a1 d2 a2 b4 e5 d4");
    });
    assert_eq!(log, [""; 0]);
}

#[test]
fn awards_are_worked_out_once_however_many_ask_at_once() {
    let log = log_of(tempdir().unwrap().path(), "--log-level info", |server| {
        let path = format!("/api/rooms/{}/awards", crate::awards::finished_party(server).code);
        std::thread::scope(|phones| {
            for query in ["", "?guest=1", "?guest=2"].repeat(20) {
                let path = format!("{path}{query}");
                phones.spawn(move || assert_eq!(server.get(&path, &[]).status, 200));
            }
        });
    });
    let about_awards: Vec<_> = log.iter().filter(|line| line.contains("awards")).collect();
    assert_eq!(about_awards, ["INFO worked out a party's awards"]);
}

#[test]
fn an_operator_sees_the_start_each_kind_of_refusal_and_the_stop() {
    let (folder, mut port) = (tempdir().unwrap(), 0);
    let options = "--log-level info --trusted-proxy 127.0.0.1 \
                   --max-guests 2 --max-room-rate 1 --max-rooms 1 --max-guesses 1";
    let log = log_of(folder.path(), options, |server| {
        port = server.port();
        let mut pair = Pair::new(server);
        Phone::open(server, &pair.code, "Eve", None)
            .command(json!({ "type": "join", "name": "Eve" }));
        server.post("/api/rooms", "");
        server.post_with("/api/rooms", &[("x-forwarded-for", "2001:db8::9")]);
        for _ in 0..50 {
            server.get("/api/rooms/BBBBB", &[("x-forwarded-for", "203.0.113.9")]);
        }
        server.get(&format!("/api/rooms/{}/socket", pair.code), &[]);
        pair.ana.say(json!({ "type": "hello", "protocol": 1, "token": token("Ana") }));
        pair.ana.farewell();
        pair.ben.try_command(json!({ "type": "rename", "name": "Ben".repeat(2000) })).unwrap();
    });
    let (version, folder) = (env!("CARGO_PKG_VERSION"), folder.path().display());
    let expected = [
        &format!("INFO Tostadas {version} starts on 127.0.0.1:{port}; rooms in {folder}: 0"),
        "INFO refused 127.0.0.1: room_full (--max-guests)",
        "INFO refused 127.0.0.1: too_many_rooms (--max-room-rate)",
        "WARN refused 2001:db8::/64: server_full (--max-rooms)",
        "INFO refused 203.0.113.9: too_many_guesses (--max-guesses)",
        "INFO refused 127.0.0.1: bad_request \
         (no WebSocket handshake: a proxy must pass on Upgrade and Connection)",
        "INFO refused 127.0.0.1: bad_message (not the protocol, or no hello)",
        "INFO refused 127.0.0.1: too_large (--max-message-bytes)",
        "INFO 48 more like this: refused 203.0.113.9: too_many_guesses (--max-guesses)",
        "INFO stopped, with everything stored",
    ];
    assert_eq!(log, expected);
}

#[test]
fn a_proxy_that_was_not_named_is_pointed_out_unless_only_errors_are_wanted() {
    let visit = |server: &Server| {
        server.post_with("/api/rooms", &[("x-forwarded-for", "203.0.113.9")]);
    };
    let log = log_of(tempdir().unwrap().path(), "", visit).concat();
    assert!(log.starts_with("WARN 127.0.0.1 forwards") && log.contains("--trusted-proxy"), "{log}");
    assert_eq!(log_of(tempdir().unwrap().path(), "--log-level ERROR", visit), [""; 0]);
}

#[test]
fn a_visitors_text_is_escaped_and_cut_short() {
    let log = log_of(tempdir().unwrap().path(), "--log-level info", |server| {
        let origin = format!("\u{9b}2J\t\"{}", "x".repeat(5000));
        let request = format!("POST /api/rooms HTTP/1.0\r\nHost: h\r\nOrigin: {origin}\r\n\r\n");
        let mut stream = TcpStream::connect(("127.0.0.1", server.port())).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_end(&mut Vec::new()).unwrap();
    });
    let shown = format!(r#""\xc2\x9b2J\t\"{}""#, "x".repeat(94));
    let cause = format!(r#"Origin {shown} is neither Host "h" nor --public-url"#);
    assert_eq!(log[1], format!("INFO refused 127.0.0.1: wrong_origin ({cause})"));
}

#[test]
fn a_room_that_cannot_be_opened_is_named() {
    let folder = tempdir().unwrap();
    let (code, _) = Server::start_in(folder.path(), "").create_room();
    database(folder.path()).execute(r#"UPDATE rooms SET state = '{"version":999}'"#, []).unwrap();
    let log = log_of(folder.path(), "", |server| {
        server.get(&format!("/api/rooms/{code}"), &[]);
    });
    let cause = "it was stored by a newer release of Tostadas (state version 999)";
    assert_eq!(
        log,
        [format!("ERROR cannot open room {code}: {cause}; the room was left as it is")]
    );
}

/// Only a build that checks for overflow panics at this damage.
#[cfg(debug_assertions)]
#[test]
fn a_room_that_panics_is_logged_sparingly_and_left_as_it_is_while_others_play() {
    let (folder, pair) = folder_with_a_game();
    let damage = "UPDATE rooms SET state = json_set(state, '$.floor.earlier_parties', ?)";
    database(folder.path()).execute(damage, [u32::MAX]).unwrap();
    let state = || -> String {
        let query = "SELECT state FROM rooms WHERE code = ?";
        database(folder.path()).query_row(query, [&pair.code], |row| row.get(0)).unwrap()
    };
    let damaged = state();
    let log = log_of(folder.path(), "", |server| {
        let mut others = Pair::new(server);
        for played in ["c3", "b2", "a1"] {
            let answer = Phone::dial(server.port(), &pair.code, &[]).unwrap().hello("Ana", None);
            assert_eq!(answer, json!({ "type": "bye", "reason": "storage" }));
            others.play(played);
        }
    });
    let bug = log[0].strip_prefix("ERROR ").unwrap();
    assert!(bug.starts_with("a bug at crates/party/") && bug.ends_with("overflow"), "{log:?}");
    assert_eq!(log[1..], [format!("ERROR 2 more like this: {bug}")]);
    assert_eq!(state(), damaged);
}

#[test]
fn what_an_error_quotes_cannot_steer_a_terminal_or_forge_a_line() {
    let (folder, pair) = folder_with_a_game();
    let insert = "INSERT INTO games (room, number, finished) VALUES (?, 9, ?)";
    let damaged = json!({ "ending": { "termination": "\u{1b}[2J\r\nforged" } }).to_string();
    database(folder.path()).execute(insert, [&pair.code, &damaged]).unwrap();
    let log = log_of(folder.path(), "", |server| {
        server.get(&format!("/api/rooms/{}/games", pair.code), &[]);
    });
    assert!(log.len() == 1 && log[0].contains("\u{fffd}[2J\u{fffd}\u{fffd}forged"), "{log:?}");
}
