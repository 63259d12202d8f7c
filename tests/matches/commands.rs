//! Command lines as people type them, and those that cannot be run.

use super::*;

#[test]
fn what_cannot_be_played_is_an_error_at_once() {
    let missing = format!("{PYTHON} -u \"my player.py\"");
    let mut cases = vec![
        ("wasaby", "", "there is no program wasaby, and the bots are mild, medium,"),
        ("no\u{1b}[2Jsuch", "", "there is no program no\u{fffd}[2Jsuch"),
        (&missing, "", "there is no file my player.py"),
        ("notes.py", "", "A script needs its interpreter"),
        ("python3 \"player.py", "", "a quote is not closed"),
        (" ", "", "a player is empty"),
        ("hot", "player.py", "put a command line in quotes"),
        ("hot", "--games 0", "--games"),
        ("hot", "--move-time 0s", "like 5s or 200ms"),
        ("hot", "--move-time 1e30", "like 5s or 200ms"),
        ("hot", "--rules chess", "chess"),
        ("hot", "--records nowhere/games.txt", "cannot write nowhere/games.txt"),
    ];
    if cfg!(unix) {
        cases.push(("cd . && no-such-player", "", "cannot run \"cd . && no-such-player\""));
    }
    for (first, options, complaint) in cases {
        let arena = Arena::new();
        fs::write(arena.0.path().join("notes.py"), "").unwrap();
        let output = arena.command(first, "mild", options).output().unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
        assert_has(&words(&output.stderr), complaint);
    }
}

#[test]
fn quotes_keep_an_argument_whole() {
    let arena = Arena::new();
    arena.run(&unruly(r#"plain "two words" 'it is "so"' """#), " Habañero", "--games 1");
    assert_eq!(arena.read("starts").trim(), r#"["plain", "two words", "it is \"so\"", ""]"#);
}

#[cfg(unix)]
#[test]
fn a_shells_redirections_work_and_a_path_needs_no_quotes() {
    use std::os::unix::fs::PermissionsExt;

    let arena = Arena::new();
    let draft = arena.0.path().join("draft");
    fs::write(&draft, format!("#!/bin/sh\nexec {}", sample())).unwrap();
    fs::set_permissions(&draft, fs::Permissions::from_mode(0o755)).unwrap();
    // A file that we wrote may be open in a child that another test is starting, and could not run.
    let copy = Command::new("cp").arg(&draft).arg(draft.with_file_name("Ana's player")).status();
    assert!(copy.unwrap().success());
    let (games, _) = arena.json("Ana's player", &unruly("noisy 2>log"), "--games 1");
    assert!(games[0]["forfeit"].is_null(), "{games:?}");
    assert_has(&arena.read("log"), "noise");
}

#[cfg(windows)]
#[test]
fn a_batch_file_needs_no_extension() {
    let arena = Arena::new();
    fs::write(arena.0.path().join("player.cmd"), format!("@{}", sample())).unwrap();
    let (games, _) = arena.json(r".\player", "mild", "--games 1");
    assert!(games[0]["forfeit"].is_null(), "{games:?}");
}
