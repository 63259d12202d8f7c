//! Databases of earlier versions, on the real server.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::Server;
use crate::{count, database, folder_with_a_game};

#[test]
fn each_released_database_opens_with_its_rooms() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/released");
    for release in fs::read_dir(released).unwrap().map(|entry| entry.unwrap().path()) {
        let (folder, read) = (tempdir().unwrap(), |name| fs::read(release.join(name)).unwrap());
        fs::write(folder.path().join("rooms.db"), read("rooms.db")).unwrap();
        let server = Server::start_in(folder.path(), "--expire-after 100years");
        let then: Value = serde_json::from_slice(&read("answers.json")).unwrap();
        for (code, room) in then["rooms"].as_object().unwrap() {
            let get = |path| server.get(&format!("/api/rooms/{code}{path}"), &[]).json();
            assert_eq!(get("")["guests"], room["info"]["guests"]);
            let games =
                count(folder.path(), &format!("games WHERE room = '{code}' AND finished NOT NULL"));
            assert_eq!(json!(get("/games")["games"].as_array().unwrap().len()), json!(games));
        }
    }
}

#[test]
fn a_database_of_version_1_opens_with_the_moves_in_its_journal() {
    let ((source, mut pair), folder) = (folder_with_a_game(), tempdir().unwrap());
    let old = database(folder.path());
    old.execute_batch(include_str!("../../src/server/store/migrations/1.sql")).unwrap();
    old.execute("ATTACH ? AS source", [source.path().join("rooms.db").to_str()]).unwrap();
    old.execute_batch(
        "INSERT INTO rooms SELECT * FROM source.rooms;
         INSERT INTO journal SELECT * FROM source.journal;
         PRAGMA application_id = 0x546f7374; PRAGMA user_version = 1",
    )
    .unwrap();
    drop(old);
    assert!(count(folder.path(), "journal") > 0);

    let server = Server::start_in(folder.path(), "");
    pair.reconnect(&server);
    pair.play("a1");
    assert_eq!(pair.ben.moves(), ["c3", "b2", "a1"]);
}
