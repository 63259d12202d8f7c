//! Making a room, finding it and playing in it.

use std::io::{Read, Write};
use std::process::Stdio;

use serde_json::json;

use crate::support::phone::{Pair, Phone, token};
use crate::support::{self, Server};

#[test]
fn two_friends_play_a_game_and_a_rematch_while_a_screen_watches() {
    let server = Server::start();
    let mut pair = Pair::new(&server);
    let mut screen = Phone::dial(server.port(), &pair.code.to_lowercase(), &[]).unwrap();
    screen.say(json!({ "type": "hello", "protocol": 1 }));
    assert_eq!(pair.ben.play("c3"), "not_your_turn");
    pair.play("b2 a1 d2 a2 b4 e5 d4");
    pair.rematch();
    pair.play("c3");

    screen.catch_up();
    assert_eq!(screen.table, pair.ana.table);
    assert_eq!(screen.table["players"]["x"], pair.ben.you["guest"]);
    assert_eq!(screen.play("a1"), "not_a_guest");
    let history = server.get(&format!("/api/rooms/{}/games", pair.code), &[]).json();
    assert_eq!(history["games"][0]["moves"].as_array().unwrap().len(), 7);
    assert_eq!(history["games"][0]["players"]["x"]["name"], "Ana");
}

#[test]
fn a_long_history_comes_in_pages_and_downloads_whole() {
    let server = Server::start_with("--max-message-rate 100000");
    let mut pair = Pair::new(&server);
    for game in 1..=201 {
        let at = json!({ "game": game, "ply": 0, "take_backs": 0 });
        for command in
            [json!({ "type": "resign", "at": at }), json!({ "type": "rematch", "game": game })]
        {
            pair.ana.say(json!({ "type": "command", "id": 0, "command": command }));
        }
        pair.ben.until(|ben| ben.table["at"] == at && !ben.table["ending"].is_null());
        pair.ben.must(json!({ "type": "rematch", "game": game }));
        pair.ana.until(|ana| ana.table["at"]["game"] == game + 1);
    }
    let page = |query| server.get(&format!("/api/rooms/{}/games{query}", pair.code), &[]);
    assert_eq!(page("").json()["next"], 200);
    let last = page("?after=200").json();
    assert_eq!((&last["games"][0]["game"], &last["next"]), (&json!(201), &json!(null)));
    assert_eq!(page("?after=soon").refusal(), "400 bad_request");

    let file = |name| server.get(&format!("/api/rooms/{}/{name}", pair.code), &[]);
    let (records, rows) = (file("games.txt"), file("games.csv"));
    assert_eq!(records.text().matches(r#"[Termination "resignation"]"#).count(), 201);
    assert_eq!(
        (rows.text().lines().count(), rows.text().matches("resignation").count()),
        (202, 201)
    );
    assert_eq!(rows.header("content-type"), Some("text/csv; charset=utf-8"));
    let saved_as = format!("attachment; filename=\"tostadas-{}-games.txt\"", pair.code);
    assert_eq!(records.header("content-disposition"), Some(&*saved_as));
    assert!(file("results.csv").text().contains("Ben"));
    assert_eq!(server.get("/api/rooms/BBBBB/games.csv", &[]).refusal(), "404 no_such_room");
}

#[test]
fn an_earlier_partys_results_can_be_downloaded_after_another_has_begun() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_in(folder.path(), "");
    let mut pair = Pair::new(&server);
    pair.play("b2 a1 d2 a2 b4 e5 d4");
    let path = format!("/api/rooms/{}/results.csv", pair.code);
    let first = server.get(&path, &[]);
    pair.ana.must(json!({ "type": "start", "party": 1, "plan": { "kind": "series" } }));
    assert_eq!(pair.ana.room["party"]["earlier"], json!([1]));
    drop(server);

    let server = Server::start_in(folder.path(), "");
    let results = |query| server.get(&format!("{path}{query}"), &[]);
    assert_eq!(results("?party=1").text(), first.text());
    assert_eq!(results("?party=2").text(), results("").text());
    assert_ne!(results("").text(), first.text());
    let saved_as = format!("attachment; filename=\"tostadas-{}-results-party-1.csv\"", pair.code);
    assert_eq!(results("?party=1").header("content-disposition"), Some(&*saved_as));
    assert_eq!(results("?party=3").refusal(), "404 not_found");
    assert_eq!(results("?party=last").refusal(), "400 bad_request");
}

#[test]
fn a_bot_plays_its_turns_and_goes_on_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_in(folder.path(), "");
    let (code, host_key) = server.create_room();
    let mut ana = Phone::join(&server, &code, "Ana", Some(&host_key));
    ana.must(json!({ "type": "add_guest", "name": "Mild", "bot": "mild" }));
    assert_eq!(ana.play("c3"), "ok");
    ana.until(|ana| ana.moves().len() == 2);
    let played = ana.table["view"]["legal"][0].as_str().unwrap().to_owned();
    assert_eq!(ana.play(&played), "ok");
    drop(server);

    let server = Server::start_in(folder.path(), "");
    Phone::open(&server, &code, "Ana", None).until(|ana| ana.moves().len() == 4);
}

#[test]
fn codes_are_found_as_typed_and_short_links_lead_to_the_page() {
    let server = Server::start();
    let (code, _) = server.create_room();
    let typed = format!("{}%20{}", code[..2].to_lowercase(), &code[2..]);
    let info = server.get(&format!("/api/rooms/{typed}"), &[]).json();
    assert_eq!((&info["code"], &info["guests"]), (&json!(code), &json!(0)));
    for (path, location) in [
        (format!("/r/{typed}"), format!("../#/room/{code}")),
        (format!("/r/{typed}/"), format!("../../#/room/{code}")),
        ("/r/oops%0d%0a%3C".into(), "../#/room/oops".into()),
    ] {
        assert_eq!(server.get(&path, &[]).header("location"), Some(&*location));
    }
    assert_eq!(server.get("/api/rooms/BBBBB", &[]).refusal(), "404 no_such_room");
    assert_eq!(server.get("/api/rooms/%ff", &[]).refusal(), "400 bad_code");
    assert_eq!(server.get(&format!("/api/rooms/{code}/socket"), &[]).refusal(), "400 bad_request");
    for code in ["BBBBB", "hello"] {
        let answer = Phone::dial(server.port(), code, &[]).unwrap().hello("Ana", None);
        assert_eq!(answer, json!({ "type": "bye", "reason": "no_such_room" }));
    }
}

#[test]
fn the_welcome_names_the_script_that_the_page_loads() {
    let server = Server::start();
    let (code, _) = server.create_room();
    let welcome = Phone::dial(server.port(), &code, &[]).unwrap().hello("Ana", None);
    let script = format!("assets/{}", welcome["build"].as_str().unwrap());
    assert!(server.get("/", &[]).text().contains(&format!("src=\"./{script}\"")));
}

#[test]
fn every_command_is_answered_and_other_nonsense_ends_the_socket() {
    let server = Server::start();
    let mut pair = Pair::new(&server);
    assert_eq!(pair.ana.command(json!({ "type": "juggle" })), "bad_command");
    assert_eq!(pair.ana.play("z9"), "bad_command");
    pair.ana.socket.send("{".into()).unwrap();
    assert_eq!(pair.ana.farewell(), "bad_message");
    pair.ben.until(|ben| ben.room["guests"][0]["present"] == false);
    pair.ben.socket.send(vec![1, 2].into()).unwrap();
    assert_eq!(pair.ben.farewell(), "bad_message");

    let mut unmasked = Phone::dial(server.port(), &pair.code, &[]).unwrap();
    unmasked.socket.get_mut().write_all(b"\x81\x02{}").unwrap();
    assert_eq!(unmasked.farewell(), "bad_message");

    for (hello, reason) in [
        (json!({ "type": "hello", "protocol": 3, "token": {} }), "unsupported_protocol"),
        (json!({ "type": "hello", "protocol": 1, "token": "guessable" }), "bad_message"),
        (json!({ "type": "command", "id": 1, "command": { "type": "leave" } }), "bad_message"),
    ] {
        let mut phone = Phone::dial(server.port(), &pair.code, &[]).unwrap();
        phone.say(hello);
        assert_eq!(phone.farewell(), reason);
    }
}

#[test]
fn the_server_ends_a_game_on_time_by_itself() {
    let server = Server::start();
    let mut pair = Pair::new(&server);
    pair.ana.must(json!({ "type": "set_clock", "clock": { "seconds": 5, "free_seconds": 0 } }));
    assert_eq!(pair.ana.play("c3"), "ok");
    pair.ana.until(|ana| !ana.table["ending"].is_null());
    assert_eq!(pair.ana.table["ending"]["termination"], "time");
}

#[test]
fn a_phone_that_goes_silent_is_shown_as_away_and_returns_to_its_seat() {
    let server = Server::start_with("--drop-after 3s");
    let mut pair = Pair::new(&server);
    let mut mute = Phone::dial(server.port(), &pair.code, &[]).unwrap();
    pair.play("c3");
    // Ana's phone answers pings as it reads. Ben's reads nothing, like one that has left the Wi-Fi.
    pair.ana.until(|ana| ana.room["guests"][1]["present"] == false);
    let mut ben = Phone::open(&server, &pair.code, "Ben", None);
    assert_eq!(ben.play("b2"), "ok");
    pair.ana.until(|ana| ana.moves().len() == 2 && ana.room["guests"][1]["present"] == true);
    while !mute.socket.read().unwrap().to_string().contains("bad_message") {}
}

#[test]
fn no_secret_reaches_another_client_the_log_or_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = support::serve(folder.path());
    let mut server = Server::spawn(command.args(["--port", "0"]).stderr(Stdio::piped()));
    let mut pair = Pair::new(&server);
    pair.play("c3 b2");
    pair.ana.say(json!({ "type": "hello", "protocol": 1, "token": token("Ana") }));
    pair.ana.farewell();
    pair.ben.catch_up();

    server.process.kill().unwrap();
    let mut log = String::new();
    server.process.stderr.take().unwrap().read_to_string(&mut log).unwrap();
    assert_eq!(log, "");
    let stored = std::fs::read(folder.path().join("rooms.db-wal")).unwrap();
    for text in [&pair.ben.transcript, &*String::from_utf8_lossy(&stored)] {
        assert!(text.contains("Ana"));
        assert!(!text.contains(&token("Ana")) && !text.contains(&pair.host_key));
    }
}
