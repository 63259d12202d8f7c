//! The real server's limits, and whom it believes.

use std::io::Read;
use std::net::TcpStream;

use serde_json::json;

use crate::support::Server;
use crate::support::phone::{Pair, Phone};

const FORWARDED: &str = "x-forwarded-for";

#[test]
fn a_whole_party_fits_behind_one_address_and_no_more() {
    let server = Server::start();
    let (code, _) = server.create_room();
    let party: Vec<_> =
        (0..64).map(|n| Phone::join(&server, &code, &format!("G{n}"), None)).collect();
    let mut late = Phone::open(&server, &code, "Late", None);
    let answer = late.try_command(json!({ "type": "join", "name": "Late" })).unwrap();
    assert_eq!(answer["refusal"], json!({ "code": "room_full", "limit": party.len() }));
}

#[test]
fn long_names_and_large_messages_are_refused() {
    let server = Server::start_with("--max-name-length 4 --max-message-bytes 500");
    let mut pair = Pair::new(&server);
    pair.ben.must(json!({ "type": "rename", "name": "<b>🌮" }));
    assert_eq!(pair.ben.command(json!({ "type": "rename", "name": "Benny" })), "name_too_long");
    let answer = pair.ben.try_command(json!({ "type": "rename", "name": "n".repeat(9000) }));
    assert_eq!(answer.unwrap()["reason"], "too_large");
    pair.ana.until(|ana| ana.room["guests"][1]["present"] == false);
    assert_eq!(pair.ana.room["guests"][1]["name"], "<b>🌮");
}

#[test]
fn a_hasty_sender_is_refused_and_then_closed() {
    let server = Server::start_with("--max-message-rate 5");
    let mut pair = Pair::new(&server);
    let command =
        json!({ "type": "command", "id": 0, "command": { "type": "rename", "name": "Ben" } });
    (0..100).for_each(|_| pair.ben.socket.write(command.to_string().into()).unwrap());
    pair.ben.socket.flush().unwrap();
    assert_eq!(pair.ben.farewell(), "too_fast");
    for code in ["unchanged", "too_fast"] {
        let answers = pair.ben.transcript.matches(&format!(r#""code":"{code}""#)).count();
        assert!((12..=15).contains(&answers), "{answers} were {code}");
    }
    assert_eq!(pair.ana.play("c3"), "ok");
}

/// Ana renames herself until every buffer on the way to a phone that does not read must be full.
fn rename_for_megabytes(pair: &mut Pair) -> String {
    let mut name = String::new();
    for round in 0.. {
        name = format!("Ana {round}");
        pair.ana.must(json!({ "type": "rename", "name": name }));
        if pair.ana.transcript.len() > 2_000_000 {
            break;
        }
    }
    name
}

#[test]
fn a_phone_that_reads_late_gets_the_latest_and_holds_nobody_up() {
    let server =
        Server::start_with("--max-backlog-bytes 65536 --max-message-rate 100000 --drop-after 1h");
    let mut pair = Pair::new(&server);
    let name = rename_for_megabytes(&mut pair);
    assert_eq!(pair.ana.play("c3"), "ok");
    pair.ben.catch_up();
    assert_eq!(pair.ben.room["guests"][0]["name"], name);
    assert_eq!((&pair.ben.room, &pair.ben.table), (&pair.ana.room, &pair.ana.table));
    assert!(pair.ben.transcript.len() < pair.ana.transcript.len() / 2);
    pair.play("b2");
}

#[test]
fn guessing_codes_stops_working_but_the_party_at_that_address_plays_on() {
    let server = Server::start_with("--max-guesses 3 --trusted-proxy 127.0.0.1");
    let mut pair = Pair::new(&server);
    let elsewhere = [(FORWARDED, "203.0.113.9")];
    let other =
        server.post_with("/api/rooms", &elsewhere).json()["code"].as_str().unwrap().to_owned();
    let look = |code: &str, headers| server.get(&format!("/api/rooms/{code}"), headers);
    let dial = |code| Phone::dial(server.port(), code, &[]).unwrap().hello("Eve", None);
    assert_eq!(look("BBBBB", &[]).refusal(), "404 no_such_room");
    assert_eq!(look("CCCCC/games", &[]).refusal(), "404 no_such_room");
    assert_eq!(dial("DDDDD")["reason"], "no_such_room");

    assert_eq!(look("FFFFF", &[]).refusal(), "429 too_many_guesses");
    assert_eq!(look(&other, &[]).refusal(), "429 too_many_guesses");
    assert_eq!(dial(&other)["reason"], "too_many_guesses");
    assert_eq!(look(&other, &[(FORWARDED, "203.0.113.10")]).status, 200);
    pair.reconnect(&server);
    Phone::join(&server, &pair.code, "Cleo", None);
}

#[test]
fn forwarded_addresses_are_believed_only_from_a_named_proxy() {
    let statuses = |options: &str, lists: &[&str]| -> Vec<u16> {
        let server = Server::start_with(&format!("--max-room-rate 1 {options}"));
        lists
            .iter()
            .map(|list| server.post_with("/api/rooms", &[(FORWARDED, list)]).status)
            .collect()
    };
    let two = ["203.0.113.1", "203.0.113.2"];
    assert_eq!(statuses("", &two), [201, 429]);
    assert_eq!(statuses("--trusted-proxy 10.0.0.0/8", &two), [201, 429]);
    let trusted = "--trusted-proxy localhost,10.0.0.0/8";
    assert_eq!(statuses(trusted, &two), [201, 201]);
    let same = ["203.0.113.1", "198.51.100.7, 203.0.113.1", "203.0.113.1:4711, 10.1.1.1"];
    assert_eq!(statuses(trusted, &same), [201, 429, 429]);
    let households = ["2001:db8::1", "[2001:db8::2]", "2001:db8:0:1::1"];
    assert_eq!(statuses(trusted, &households), [201, 429, 201]);
}

#[test]
fn sockets_are_limited_by_address() {
    let server = Server::start_with("--max-address-connections 2 --trusted-proxy 127.0.0.1");
    let mut pair = Pair::new(&server);
    assert_eq!(Phone::dial(server.port(), &pair.code, &[]).unwrap().farewell(), "crowded");
    let mut other = Phone::dial(server.port(), &pair.code, &[(FORWARDED, "203.0.113.1")]).unwrap();
    assert_eq!(other.hello("Cleo", None)["type"], "welcome");
    drop(pair.ben);
    pair.ana.until(|ana| ana.room["guests"][1]["present"] == false);
    Phone::open(&server, &pair.code, "Ben", None);
}

#[test]
fn http_connections_are_limited_too() {
    let server = Server::start_with("--max-connections 2");
    let mut streams = [(); 3].map(|()| TcpStream::connect(("127.0.0.1", server.port())).unwrap());
    let mut answer = String::new();
    streams[2].read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 503") && answer.contains("crowded"), "{answer}");
}

#[test]
fn only_our_own_pages_may_use_rooms() {
    let server = Server::start_with("--public-url https://Party.example/fun/");
    let (code, _) = server.create_room();
    for origin in [&server.url, "https://party.example", "https://party.example:443"] {
        let mut phone = Phone::dial(server.port(), &code, &[("origin", origin)]).unwrap();
        let link = format!("https://Party.example/fun/r/{code}");
        assert_eq!(phone.hello("Ana", None)["room"]["join_url"], link);
    }
    for origin in
        ["https://other.example", "http://party.example", "http://127.0.0.1:1", "null", ""]
    {
        let headers = [("origin", origin)];
        let refused = Phone::dial(server.port(), &code, &headers);
        assert!(
            matches!(refused, Err(tungstenite::Error::Http(it)) if it.status() == 403),
            "{origin}"
        );
        assert_eq!(server.post_with("/api/rooms", &headers).refusal(), "403 wrong_origin");
    }
}

#[test]
fn the_policy_allows_this_servers_sockets_and_no_others() {
    let server = Server::start();
    let sources = |host| {
        let page = server.get("/", &[("host", host)]);
        let policy = page.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));
        policy.split_once("connect-src ").unwrap().1.to_owned()
    };
    assert_eq!(sources("192.168.1.9:5544"), "'self' ws://192.168.1.9:5544 wss://192.168.1.9:5544");
    assert_eq!(sources("*;script-src"), "'self'");
}

#[test]
fn only_the_embedded_board_may_be_framed() {
    let server = Server::start();
    let paths = "/ /index.html /embed.html /embed.html?from=feed /?embed.html /embed.html/ \
                 //embed.html /embed.html/../index.html /licenses.txt /icon.svg /healthz /r/KZRMT \
                 /api/analyze /api/rooms/KZRMT /internal/engine /assets/embed.html";
    for visitor in [("accept", "*/*"), ("accept", "text/html"), ("user-agent", "WhatsApp")] {
        let may_be_framed = |path: &&str| {
            let page = server.get(path, &[visitor]);
            !page.header("content-security-policy").unwrap().contains("frame-ancestors 'none'")
        };
        let framed: Vec<_> = paths.split(' ').filter(may_be_framed).collect();
        assert_eq!(framed, ["/embed.html", "/embed.html?from=feed"]);
    }
}

#[test]
fn only_a_host_at_the_machine_itself_is_offered_its_addresses() {
    let server = Server::start_with("--public-url https://party.example");
    let (code, host_key) = server.create_room();
    let offered = |headers: &[_], key| {
        let welcome = Phone::dial(server.port(), &code, headers).unwrap().hello("Ana", key);
        welcome["you"]["addresses"].as_array().unwrap().len()
    };
    assert_eq!(offered(&[], Some(&*host_key)), 1);
    assert_eq!(offered(&[], None), 0);
    assert_eq!(offered(&[("host", "party.example")], Some(&host_key)), 0);
    assert_eq!(offered(&[(FORWARDED, "127.0.0.1")], Some(&host_key)), 0);
}
