//! Rooms on the real server.

#![allow(clippy::unwrap_used)]

mod awards;
mod backups;
mod folder;
mod large_rooms;
mod limits;
mod links;
#[cfg(unix)]
mod log;
mod one_device;
mod pairs;
mod playing;
mod previews;
mod protocol;
mod storage;
#[path = "../support/mod.rs"]
mod support;
mod upgrades;

use std::path::Path;

use rusqlite::Connection;
use support::Server;
use support::phone::Pair;
use tempfile::{TempDir, tempdir};

/// A data folder with one game in progress, all in the database's main file.
fn folder_with_a_game() -> (TempDir, Pair) {
    let folder = tempdir().unwrap();
    let server = Server::start_in(folder.path(), "");
    let mut pair = Pair::new(&server);
    pair.play("c3 b2");
    drop(server);
    database(folder.path()).execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    (folder, pair)
}

fn database(folder: &Path) -> Connection {
    Connection::open(folder.join("rooms.db")).unwrap()
}

fn count(folder: &Path, rows: &str) -> u32 {
    database(folder).query_row(&format!("SELECT count(*) FROM {rows}"), [], |it| it.get(0)).unwrap()
}

/// What the server says as it refuses to start.
fn refusal(folder: &Path) -> String {
    let output = support::serve(folder).args(["--port", "0"]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains(folder.to_str().unwrap()), "{said}");
    said
}
