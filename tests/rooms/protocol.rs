//! What the protocol's page promises to somebody who writes a client from it.

use serde_json::json;

use crate::support::Server;
use crate::support::phone::{Pair, Phone};

const PAGE: &str = include_str!("../../docs/protocol.md");
const TYPES: &str = include_str!("../../web/src/base/generated/party.ts");

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

/// The fields and the literal values in a type's declaration.
fn names_in(name: &str) -> Vec<String> {
    let code: String =
        TYPES.lines().filter(|it| !it.trim_start().starts_with(['/', '*'])).collect();
    let (_, rest) = code.split_once(&format!("export type {name} =")).expect(name);
    let parts = rest.split(';').next().unwrap().split([' ', ',']);
    let names = parts.filter(|part| part.ends_with([':', '"']));
    names.flat_map(words).map(str::to_owned).collect()
}

#[test]
fn the_page_names_every_message_command_code_and_field_that_a_client_needs() {
    let examples = PAGE.lines().filter(|line| line.starts_with("    "));
    let named: Vec<_> =
        PAGE.split('`').skip(1).step_by(2).chain(examples).flat_map(words).collect();
    let types = "ClientMessage Command ServerMessage Refusal Farewell RoomErrorCode CreatedRoom \
                 RoomInfo History FinishedGame Welcome Changed PlayedMove Following Outline Update Moved You Withheld RoomView PartyView \
                 GuestView Activity Standing Settings Plan BotLevel Reaction TableView At Ending \
                 Offer ClockView TimeControl PaceView PollView Countdown Gathering HintsView Form Hand TeamsView";
    for name in words(types) {
        let mut names = names_in(name);
        assert!(names.len() > 1, "{name} was not read");
        names.retain(|it| !named.contains(&it.as_str()));
        assert!(names.is_empty(), "docs/protocol.md lacks these of {name}: {names:?}");
    }
}

#[test]
fn only_a_room_that_is_asked_to_gather_waits_for_its_host() {
    let server = Server::start();
    for (path, waits) in [("/api/rooms", false), ("/api/rooms?gather=true", true)] {
        let room = server.post(path, "").json();
        let (code, key) = (room["code"].as_str().unwrap(), room["host_key"].as_str());
        let mut ana = Phone::join(&server, code, "Ana", key);
        let ben = Phone::join(&server, code, "Ben", None);
        assert_eq!(ben.table.is_null(), waits);
        assert_eq!(ana.command(json!({ "type": "begin" })) == "unchanged", !waits);
        assert_eq!(ana.table["at"]["game"], 1);
    }
    assert_eq!(server.post("/api/rooms?gather=please", "").json()["error"]["code"], "bad_request");
}

#[test]
fn any_number_is_a_commands_id() {
    let server = Server::start();
    let mut ana = Pair::new(&server).ana;
    for id in [json!(1_798_372_295_000_u64), json!(-1), json!(0.5), json!(0)] {
        let rename = json!({ "type": "rename", "name": format!("Ana {id}") });
        ana.say(json!({ "type": "command", "id": id, "command": rename }));
        let answer = std::iter::repeat_with(|| ana.hear()).find(|it| it["type"] == "answer");
        assert_eq!(answer, Some(json!({ "type": "answer", "id": id, "refusal": null })));
    }
}

#[test]
fn a_command_that_had_arrived_is_a_repeat_when_it_is_sent_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::start_in(folder.path(), "");
    let mut pair = Pair::new(&server);
    pair.play("c3 b2");
    for command in [
        pair.ana.about_game(json!({ "type": "offer", "kind": "draw" })),
        pair.ana.about_game(json!({ "type": "resign" })),
        json!({ "type": "rematch", "game": 1 }),
    ] {
        pair.ana.must(command.clone());
        pair.reconnect(&server);
        assert_eq!(pair.ana.command(command.clone()), "repeat", "{command}");
    }
    // This one begins the next game, and the server dies before its answer is read.
    let rematch = json!({ "type": "rematch", "game": 1 });
    pair.ben.must(rematch.clone());
    drop(server);
    server = Server::start_in(folder.path(), "");
    pair.reconnect(&server);
    assert_eq!(pair.ben.command(rematch), "repeat");
    assert_eq!(pair.ben.table["at"]["game"], 2);
}
