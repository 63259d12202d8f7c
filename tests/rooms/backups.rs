//! `tostadas backup` and `tostadas restore`, on the real server.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::Duration;

use serde_json::json;
use tempfile::tempdir;

use crate::support::phone::Pair;
use crate::support::{Server, eventually, tostadas};
use crate::{count, database, folder_with_a_game, refusal};

fn command(verb: &str, folder: &Path, file: &Path) -> Command {
    let mut command = tostadas();
    command.arg(verb).arg(file).arg("--data-dir").arg(folder);
    command
}

fn succeed(verb: &str, folder: &Path, file: &Path) -> Vec<u8> {
    let output = command(verb, folder, file).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn assert_refused(verb: &str, folder: &Path, file: &Path, cause: &str) {
    let output = command(verb, folder, file).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains(cause), "{cause}: {said}");
}

#[test]
fn a_backup_made_during_a_game_brings_back_seats_score_and_moves() {
    let (folder, safe) = (tempdir().unwrap(), tempdir().unwrap());
    let backup = safe.path().join("backup.db");
    let server = Server::start_in(folder.path(), "--max-message-rate 100000");
    let mut pair = Pair::new(&server);
    pair.play("b2 a1 d2 a2 b4 e5 d4");
    pair.rematch();
    pair.play("c3 b2 a1 e5 a5 e1 c1 c5");
    let score = pair.ana.room["format"].clone();
    thread::scope(|scope| {
        let copying = scope.spawn(|| succeed("backup", folder.path(), &backup));
        let slides = ["c3-c4", "b2-b3", "c4-c3", "b3-b2"].iter().cycle().take(200);
        slides.take_while(|_| !copying.is_finished()).for_each(|slide| pair.play(slide));
    });
    let played = pair.ana.moves();
    pair.ana.must(json!({ "type": "rename", "name": "Later" }));
    drop(server);

    fs::copy(&backup, folder.path().join("rooms.db")).unwrap();
    assert!(refusal(folder.path()).contains("move rooms.db-wal away"));
    assert!(succeed("restore", folder.path(), &backup).starts_with(b"Rooms restored: 1."));
    let server = Server::start_in(folder.path(), "");
    pair.reconnect(&server);
    let (ana, restored) = (&pair.ana, pair.ana.moves());
    assert!(restored.len() >= 8 && played.starts_with(&restored), "{restored:?} of {played:?}");
    assert_eq!((&ana.room["format"], &ana.you["role"]), (&score, &json!("host")));
    assert_eq!(ana.room["guests"][0]["name"], "Ana");
    let next = ana.table["view"]["legal"][0].as_str().unwrap().to_owned();
    pair.play(&next);
}

#[test]
fn a_backup_goes_through_pipes_and_the_rooms_that_it_replaces_are_kept_until_they_expire() {
    let ((old, mut pair), new) = (folder_with_a_game(), tempdir().unwrap());
    let server = Server::start_in(new.path(), "");
    let _replaced = [server.create_room(), server.create_room()];
    drop(server);
    let (pipe, backup) = (Path::new("-"), old.path().join("backup.db"));
    fs::write(&backup, succeed("backup", old.path(), pipe)).unwrap();
    let mut restore = command("restore", new.path(), pipe);
    assert!(restore.stdin(fs::File::open(&backup).unwrap()).output().unwrap().status.success());
    succeed("restore", new.path(), &backup);
    let copies = fs::read_dir(new.path().join("aside")).unwrap().map(|it| it.unwrap().path());
    let [first, second] = Vec::from_iter(BTreeSet::from_iter(copies)).try_into().unwrap();
    // Its server was killed.
    assert_refused("restore", new.path(), &first.join("rooms.db"), "part of it is in its log");
    assert_eq!((count(&first, "rooms"), count(&second, "rooms")), (2, 1));

    let ancient = new.path().join("aside/1-replaced");
    fs::rename(first, &ancient).unwrap();
    let server = Server::start_in(new.path(), "");
    pair.reconnect(&server);
    assert_eq!(pair.ana.moves(), ["c3", "b2"]);
    eventually("the old copy has expired", || !ancient.exists());
    assert!(second.exists());
}

#[test]
fn a_backup_or_restore_that_cannot_be_done_says_why_and_changes_nothing() {
    let ((folder, mut pair), safe) = (folder_with_a_game(), tempdir().unwrap());
    let (folder, backup) = (folder.path(), safe.path().join("rooms.db"));
    assert_refused("backup", safe.path(), &backup, "it has no rooms.db");
    assert_refused("restore", folder, &backup, "cannot restore");
    succeed("backup", folder, &backup);
    assert_refused("backup", folder, &backup, "cannot write");
    let server = Server::start_in(folder, "");
    assert_refused("restore", folder, &backup, "another Tostadas server is using it");
    drop(server);

    let sound = fs::read(&backup).unwrap();
    database(safe.path()).execute_batch("PRAGMA user_version = 999").unwrap();
    assert_refused("restore", folder, &backup, "from a newer release");
    let other = tempdir().unwrap();
    database(other.path()).execute_batch("CREATE TABLE t(c); DROP TABLE t").unwrap();
    let blank = fs::read(other.path().join("rooms.db")).unwrap();
    let (half, nearly) = (&sound[..sound.len() / 2], &sound[..sound.len() - 1]);
    for content in [half, nearly, &blank, b"a shopping list", b"\n", b""] {
        fs::write(&backup, content).unwrap();
        assert_refused("restore", folder, &backup, "it is not a whole backup");
    }
    pair.reconnect(&Server::start_in(folder, ""));
    assert_eq!(pair.ana.moves(), ["c3", "b2"]);
}

#[test]
fn what_is_played_during_a_slow_backup_is_synced_after_it() {
    let folder = tempdir().unwrap();
    let server = Server::start_in(folder.path(), "");
    let mut pair = Pair::new(&server);
    let backup = database(folder.path());
    backup.execute_batch("BEGIN; SELECT count(*) FROM rooms").unwrap();
    pair.ana.must(json!({ "type": "rename", "name": "Anastasia" }));
    // Outlasts the checkpoints that the commits have asked for.
    thread::sleep(Duration::from_millis(2500));
    backup.execute_batch("COMMIT").unwrap();
    eventually("the main file has the name", || {
        let bytes = fs::read(folder.path().join("rooms.db")).unwrap();
        String::from_utf8_lossy(&bytes).contains("Anastasia")
    });
}
