//! Matches that are cut short from our side.

use std::io::BufReader;
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::support::eventually;
use super::*;

/// A match that is stuck in its second game.
fn stuck(arena: &Arena, habits: &str) -> Child {
    let mut command = arena.command(&unruly(habits), "mild", "--json --records games.txt");
    let child = command.stdout(Stdio::piped()).spawn().unwrap();
    eventually("the program hangs", || arena.has("hanging"));
    assert!(!arena.is_deserted());
    child
}

#[test]
fn a_signal_ends_the_programs_and_leaves_the_report_and_the_records() {
    for signal in [Signal::INT, Signal::TERM, Signal::QUIT] {
        let arena = Arena::new();
        let child = stuck(&arena, "hang family");
        kill_process(Pid::from_child(&child), signal).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(128 + signal.as_raw()));
        let summary = lines(&output.stdout).pop().unwrap();
        assert_eq!([&summary["games"], &summary["planned"]], [1, 20]);
        assert_eq!(arena.reviews("games.txt").len(), 1);
        assert!(arena.is_deserted());
    }
}

#[test]
fn two_bots_can_be_interrupted_and_nohup_is_respected() {
    let arena = Arena::new();
    let mut nohup = Command::new("nohup");
    nohup.args([env!("CARGO_BIN_EXE_tostadas"), "match", "mild", "hot", "--games", "1000000"]);
    let mut child = nohup.current_dir(&arena.0).stdout(Stdio::piped()).spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_has(&output.next().unwrap(), "Game 1:");
    if cfg!(target_os = "linux") {
        kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
        // That is more than a pipe holds.
        assert_has(&output.nth(4998).unwrap(), "Game 5000:");
    }
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_has(&output.collect::<String>(), "of 1000000 games.");
    assert_eq!(child.wait().unwrap().code(), Some(143));
}

#[test]
fn a_closed_pipe_ends_the_match_quietly() {
    let arena = Arena::new();
    let mut command = arena.command(&unruly("plain family"), "mild", "--games 1000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    assert!(arena.is_deserted());
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_does_not_outlive_a_match_that_is_killed() {
    let arena = Arena::new();
    let mut child = stuck(&arena, "hang");
    child.kill().unwrap();
    child.wait().unwrap();
    eventually("the program has gone", || arena.is_deserted());
    assert_eq!(arena.reviews("games.txt").len(), 1);
}
