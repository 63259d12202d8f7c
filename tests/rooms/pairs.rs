//! Rooms for two and the line for strangers, on the real server.

use std::io::Write;
use std::net::TcpStream;
use std::thread;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::phone::{Phone, token};
use crate::support::{Answer, Server, serve};
use crate::{count, database};

fn invite(server: &Server, terms: &str) -> String {
    let created = server.post("/api/pairs", terms);
    assert_eq!(created.status, 201, "{}", created.text());
    created.json()["code"].as_str().unwrap().to_owned()
}

fn come(server: &Server, code: &str, name: &str) -> Phone {
    let mut phone = Phone::open_in(2, server, code, name, None);
    phone.must(json!({ "type": "join", "name": name }));
    phone
}

fn status(server: &Server, rooms: &[(&str, &str)]) -> Answer {
    let own = |&(code, owner): &(&str, &str)| json!({ "code": code, "token": token(owner) });
    server.post(
        "/api/pairs/status",
        &json!({ "rooms": Value::from_iter(rooms.iter().map(own)) }).to_string(),
    )
}

fn seek_of(device: &str) -> String {
    json!({ "device": token(device), "rating": 1200 }).to_string()
}

/// Asks until there is an answer, as the page does.
fn seek(server: &Server, device: &str) -> Answer {
    let ask = || server.post("/api/line", &seek_of(device));
    std::iter::repeat_with(ask).take(6).find(|answer| answer.status != 204).unwrap()
}

fn seek_together(server: &Server, devices: [&str; 2]) -> [Answer; 2] {
    thread::scope(|scope| {
        devices.map(|it| scope.spawn(move || seek(server, it))).map(|it| it.join().unwrap())
    })
}

#[test]
fn asking_about_rooms_outlasts_a_kill_and_is_no_guess() {
    let folder = tempdir().unwrap();
    let server = Server::start_in(folder.path(), "");
    let code = invite(&server, r#"{"rules":"classic","clock":{"seconds":60,"free_seconds":3}}"#);
    assert_eq!(come(&server, &code, "Ana").play("c3"), "ok");
    assert_eq!(come(&server, &code, "Ben").table["view"]["rules"], "classic");
    drop(server);

    let server = Server::start_in(folder.path(), "--max-guesses 1");
    let unknown = if code == "BBBBB" { "CCCCC" } else { "BBBBB" };
    let ask = || {
        let pairs = &status(&server, &[(unknown, "Ben"), (&code, "Ben")]).json()["pairs"];
        assert_eq!(pairs.as_array().unwrap().len(), 1, "{pairs}");
        assert_eq!([&pairs[0]["waiting"], &pairs[0]["opponent"]["name"]], ["move", "Ana"]);
    };
    (0..3).for_each(|_| ask());
    assert_eq!(
        status(&server, &[(&code, "Cy")]).text(),
        status(&server, &[(unknown, "Cy")]).text()
    );
    let guess = || server.get(&format!("/api/rooms/{unknown}"), &[]).refusal();
    assert_eq!([guess(), guess()], ["404 no_such_room", "429 too_many_guesses"]);
    ask();
}

#[test]
fn a_damaged_room_hides_no_other() {
    let folder = tempdir().unwrap();
    let server = Server::start_in(folder.path(), "");
    let [damaged, whole] = [(); 2].map(|()| invite(&server, "{}"));
    come(&server, &whole, "Ana");
    drop(server);
    let damage = "UPDATE rooms SET state = '[' WHERE code = ?";
    database(folder.path()).execute(damage, [&damaged]).unwrap();

    let server = Server::start_in(folder.path(), "");
    let answer = status(&server, &[(&damaged, "Ana"), (&whole, "Ana")]).json();
    assert_eq!(answer["unread"], json!([damaged]));
    assert_eq!(answer["pairs"][0]["code"], whole);
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let server = Server::start();
    for (answer, cause) in [
        (server.post("/api/pairs", r#"{"rules":"chess"}"#), "chess"),
        (server.post("/api/pairs", r#"{"clock":{"seconds":1,"free_seconds":0}}"#), "clock"),
        (server.post("/api/line", r#"{"device":"short"}"#), "token"),
        (status(&server, &[("KZRMT", "Ana"); 33]), "at most 32"),
        (status(&server, &[("KZRMT", "Ana"); 2]), "KZRMT is named twice"),
    ] {
        assert_eq!(answer.refusal(), "400 bad_request");
        assert!(answer.text().contains(cause), "{}", answer.text());
    }
    assert_eq!(server.post("/api/line", &" ".repeat(9000)).refusal(), "413 too_large");
    let foreign = [("origin", "https://other.example")];
    assert_eq!(server.post_with("/api/line", &foreign).refusal(), "403 wrong_origin");
}

#[test]
fn two_seekers_get_a_room_that_counts_against_the_limits_and_soon_expires() {
    let folder = tempdir().unwrap();
    let server = Server::start_in(folder.path(), "--max-room-rate 2");
    let found = seek_together(&server, ["Ana", "Ben"]).map(|answer| answer.json());
    assert_eq!(found[0]["code"], found[1]["code"]);
    let seats = found.map(|found| {
        let mut phone = Phone::dial(server.port(), found["code"].as_str().unwrap(), &[]).unwrap();
        phone.say(json!({ "type": "hello", "protocol": 1, "token": found["token"] }));
        phone.hear();
        assert_eq!(phone.room["pair"]["strangers"], true);
        phone.you["guest"].as_u64().unwrap()
    });
    assert!(seats == [1, 2] || seats == [2, 1]);
    assert_eq!(seek(&server, "Cy").refusal(), "429 too_many_rooms");
    assert_eq!(count(folder.path(), "rooms WHERE NOT used"), 1);

    let full = Server::start_with("--max-rooms 1");
    full.create_room();
    assert_eq!(seek(&full, "Ana").refusal(), "503 server_full");
}

#[test]
fn nobody_meets_their_own_second_tab_or_somebody_who_has_hung_up() {
    // The server closes its end just before it drops the request. With one thread for requests,
    // no other can come in between.
    let scratch = tempdir().unwrap();
    let server =
        Server::spawn(serve(scratch.path()).args(["--port", "0"]).env("TOKIO_WORKER_THREADS", "1"));
    let ask = || server.post("/api/line", &seek_of("Ana")).status;
    let mut statuses =
        thread::scope(|scope| [scope.spawn(ask), scope.spawn(ask)].map(|it| it.join().unwrap()));
    statuses.sort_unstable();
    assert_eq!(statuses, [204, 409]);

    let (mut gone, seek) =
        (TcpStream::connect(("127.0.0.1", server.port())).unwrap(), seek_of("Ben"));
    write!(
        gone,
        "POST /api/line HTTP/1.1\r\nhost: x\r\ncontent-length: {}\r\n\r\n{seek}",
        seek.len()
    )
    .unwrap();
    gone.shutdown(std::net::Shutdown::Write).unwrap();
    assert_eq!(std::io::read_to_string(gone).unwrap(), "");
    let [cy, di] = seek_together(&server, ["Cy", "Di"]);
    assert_eq!((cy.status, &cy.json()["code"]), (200, &di.json()["code"]));
}

#[test]
fn the_operator_can_close_the_line_and_friends_still_play() {
    assert_eq!(Server::start().get("/api/line", &[]).json(), json!({ "open": true }));
    let server = Server::start_with("--no-strangers");
    assert_eq!(server.get("/api/line", &[]).json(), json!({ "open": false }));
    assert_eq!(seek(&server, "Ana").refusal(), "403 line_closed");
    assert_eq!(come(&server, &invite(&server, "{}"), "Ana").play("c3"), "ok");
}
