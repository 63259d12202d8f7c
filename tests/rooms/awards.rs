//! The awards of a party on the real server.

use serde_json::json;

use crate::support::Server;
use crate::support::phone::{Pair, Phone};

/// Ana makes a square of 3 by 3, and ends the party in the middle of the rematch.
pub fn finished_party(server: &Server) -> Pair {
    let mut pair = Pair::new(server);
    pair.play("b2 a1 d2 a2 b4 e5 d4");
    pair.rematch();
    pair.play("c3 b2");
    pair.ana.must(json!({ "type": "end", "party": 1 }));
    pair
}

#[test]
fn each_guest_has_an_award_that_outlasts_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_in(folder.path(), "");
    let pair = finished_party(&server);
    let path = format!("/api/rooms/{}/awards", pair.code);
    let all = server.get(&path, &[]).json();
    assert_eq!((&all["party"], &all["guests"]), (&json!(1), &json!(2)));
    assert_eq!(all["awards"][0]["kind"], "champion");
    assert_eq!(all["awards"][1]["moment"]["game"]["game"], 1);
    assert_eq!(all["game_of_the_night"]["goal"]["shape"], json!({ "kind": "square", "size": 3 }));

    let own = server.get(&format!("{path}?guest=2"), &[]);
    assert_eq!(own.json()["awards"], json!([all["awards"][1]]));
    assert!(own.text().len() < 700, "{}", own.text());
    Phone::join(&server, &pair.code, "Late", None);
    assert_eq!(server.get(&format!("{path}?guest=3"), &[]).refusal(), "404 not_found");
    assert_eq!(server.get(&format!("{path}?guest=Ben"), &[]).refusal(), "400 bad_request");
    assert_eq!(server.get("/api/rooms/BBBBB/awards", &[]).refusal(), "404 no_such_room");

    drop(server);
    assert_eq!(Server::start_in(folder.path(), "").get(&path, &[]).json(), all);
}

#[test]
fn awards_leave_out_the_removed_and_go_with_their_party() {
    let server = Server::start();
    let mut pair = finished_party(&server);
    let path = format!("/api/rooms/{}/awards", pair.code);
    assert_eq!(server.get(&path, &[]).json()["guests"], 2);
    Phone::join(&server, &pair.code, "Cara", None);
    pair.ana.must(json!({ "type": "remove", "guest": 2 }));
    assert_eq!(server.get(&path, &[]).json()["guests"], 1);

    pair.ana.must(json!({ "type": "start", "party": 1, "plan": { "kind": "series" } }));
    assert_eq!(server.get(&path, &[]).refusal(), "409 not_over");
    pair.ana.must(json!({ "type": "end", "party": 2 }));
    let next = server.get(&path, &[]).json();
    assert_eq!((&next["party"], &next["game_of_the_night"]), (&json!(2), &json!(null)));
}
