//! Rooms whose state is large enough to be stored as edits.

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::Server;
use crate::support::phone::{Pair, Phone};
use crate::{count, database};

/// The folder of a server that was killed with 64 guests in a room, and that room's code and view.
fn folder_with_a_crowd() -> (TempDir, String, Value) {
    let folder = tempdir().unwrap();
    let server = Server::start_in(folder.path(), "--max-message-rate 100000");
    let (code, host_key) = server.create_room();
    let mut ana = Phone::join(&server, &code, "Ana", Some(&host_key));
    for number in 1..64 {
        ana.must(json!({ "type": "add_guest", "name": format!("Zoë \"{number}\" 明") }));
    }
    // A state that has just been rewritten has no edits.
    let mut names = (0..20).map(|number| format!("Ana {number}"));
    while count(folder.path(), "edits") < 3 {
        ana.must(json!({ "type": "rename", "name": names.next().unwrap() }));
    }
    (folder, code, ana.room)
}

#[test]
fn a_large_room_survives_a_kill_and_goes_on() {
    let (folder, code, mut room) = folder_with_a_crowd();
    for round in 0..2 {
        let server = Server::start_in(folder.path(), "");
        let mut ana = Phone::open(&server, &code, "Ana", None);
        let names = |room: &Value| -> Vec<Value> {
            room["guests"].as_array().unwrap().iter().map(|it| it["name"].clone()).collect()
        };
        assert_eq!((names(&ana.room), &ana.room["format"]), (names(&room), &room["format"]));
        for name in ["Anita", "Anabel"] {
            ana.must(json!({ "type": "rename", "name": format!("{name} {round}") }));
        }
        room = ana.room;
    }
}

#[test]
fn a_room_with_damaged_edits_is_kept_and_harms_no_other() {
    for damage in [
        "UPDATE edits SET edit = '[' WHERE number = 2",
        "UPDATE edits SET edit = json_set(edit, '$[1][0][2]', 999999) WHERE number = 2",
        "DELETE FROM edits WHERE number = 2",
        "UPDATE rooms SET state = state || ' '",
    ] {
        let (folder, code, _) = folder_with_a_crowd();
        database(folder.path()).execute(damage, []).unwrap();
        let edits = count(folder.path(), "edits");
        let server = Server::start_in(folder.path(), "");
        let refusal = server.get(&format!("/api/rooms/{code}"), &[]).refusal();
        assert_eq!(refusal, "503 storage", "{damage}");
        Pair::new(&server).play("c3");
        assert_eq!(count(folder.path(), "edits"), edits);
    }
}

#[test]
fn a_room_that_expires_or_is_deleted_by_hand_leaves_no_edits() {
    for change in ["UPDATE rooms SET active = 0", "DELETE FROM rooms"] {
        let (folder, ..) = folder_with_a_crowd();
        database(folder.path()).execute(change, []).unwrap();
        drop(Server::start_in(folder.path(), ""));
        assert_eq!(count(folder.path(), "edits"), 0, "{change}");
    }
}
