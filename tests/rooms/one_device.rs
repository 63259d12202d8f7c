//! The route for a party on one device, which is no room.

use serde_json::{Value, json};

use super::*;

const ROUTE: &str = "/internal/party";
const LIMIT: usize = 2 * 1024 * 1024;

fn request(saved: &Value, wish: Value) -> String {
    json!({ "saved": saved, "now": 1_800_000_000_000_u64, "elapsed": 0, "wish": wish }).to_string()
}

/// A knockout of two, on paper.
fn begin() -> String {
    let (boards, plan) = (json!({ "paper": 1, "device": false }), json!({ "kind": "knockout" }));
    let begin = json!({ "names": ["Ana", "Ben"], "boards": boards, "plan": plan, "seed": 1 });
    request(&Value::Null, json!({ "begin": begin }))
}

#[test]
fn a_party_is_answered_as_on_the_device_and_makes_no_room() {
    let folder = tempdir().unwrap();
    let server = Server::start_in(folder.path(), "");
    let begun = server.post(ROUTE, &begin());
    assert_eq!((begun.status, begun.header("content-type")), (200, Some("application/json")));
    assert_eq!(begun.text(), tostadas_party::respond_on_one_device(&begin()));

    let report = json!({ "command": { "type": "report", "game": 1, "winner": "x" } });
    let report = request(&begun.json()["party"]["saved"], report);
    let ended = server.post(ROUTE, &report).json();
    assert_eq!(ended["party"]["welcome"]["room"]["party"]["phase"], "over");
    assert_eq!(Server::start().post(ROUTE, &report).json(), ended);

    // Rooms are written in order, so this one would come after any that the party had made.
    server.create_room();
    drop(server);
    assert_eq!(count(folder.path(), "rooms"), 1);
}

#[test]
fn a_request_may_be_as_large_as_the_limit_and_no_larger() {
    let server = Server::start();
    let padded = |size: usize| begin() + &" ".repeat(size - begin().len());
    assert!(server.post(ROUTE, &padded(LIMIT)).json()["party"].is_object());
    let refused = server.post(ROUTE, &padded(LIMIT + 1));
    assert_eq!(refused.refusal(), "413 too_large");
    assert!(refused.text().contains(&format!("limit of {LIMIT} bytes")));
}

#[test]
fn a_request_that_is_not_json_is_refused() {
    let server = Server::start();
    for body in ["", "{", "look", &begin()[..40]] {
        let refused = server.post(ROUTE, body);
        assert_eq!(refused.refusal(), "400 bad_request");
        assert!(refused.text().contains("the request is not JSON"));
    }
    assert_eq!(server.get(ROUTE, &[]).refusal(), "405 wrong_method");
}

#[test]
fn a_request_or_a_party_that_cannot_be_read_gets_the_fault_that_the_page_explains() {
    let server = Server::start();
    let saved = |state: &str| json!({ "state": state, "games": [], "thought": 0 });
    for (saved, wish, fault) in [
        (Value::Null, "dance", "other_release"),
        (saved(r#"{"version":999}"#), "look", "other_release"),
        (saved("{"), "look", "damaged"),
        (Value::Null, "look", "damaged"),
    ] {
        let answer = server.post(ROUTE, &request(&saved, json!(wish)));
        assert_eq!((answer.status, answer.json()), (200, json!({ "fault": fault })));
    }
}
