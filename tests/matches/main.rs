//! `tostadas match` and the samples, through the real binary and real Python.
#![allow(clippy::unwrap_used)]

mod commands;
mod contract;
mod forfeits;
mod grading;
#[cfg(unix)]
mod interruptions;
mod room_client;
#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::io::BufRead;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn sample() -> String {
    format!("{PYTHON} \"{ROOT}/samples/player.py\"")
}

/// The command line of `unruly.py`, with these arguments.
fn unruly(habits: &str) -> String {
    format!("{PYTHON} \"{ROOT}/tests/matches/unruly.py\" {habits}")
}

/// A scratch folder to hold matches in.
struct Arena(TempDir);

impl Arena {
    fn new() -> Arena {
        Arena(tempfile::tempdir().unwrap())
    }

    /// Unless the options say otherwise, it is seeded, and no machine is too slow for it.
    fn command(&self, first: &str, second: &str, options: &str) -> Command {
        let mut command = support::tostadas();
        command.args(["match", first, second]).args(options.split_whitespace());
        let defaults = [["--seed", "1"], ["--move-time", "60s"]];
        command.args(defaults.iter().filter(|[name, _]| !options.contains(name)).flatten());
        command.current_dir(&self.0).env_remove("PYTHONUNBUFFERED");
        command
    }

    /// Holds a match, which must go well and, as far as Unix tells, leave no process behind.
    fn run(&self, first: &str, second: &str, options: &str) -> Output {
        let output = self.command(first, second, options).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        #[cfg(unix)]
        assert!(self.is_deserted());
        output
    }

    /// The line of each game, and the last line.
    fn json(&self, first: &str, second: &str, options: &str) -> (Vec<Value>, Value) {
        let mut games = lines(&self.run(first, second, &format!("{options} --json")).stdout);
        let summary = games.pop().unwrap();
        (games, summary)
    }

    fn report(&self, first: &str, second: &str, options: &str) -> String {
        words(&self.run(first, second, options).stdout)
    }

    /// What `tostadas review` makes of each game in a file.
    fn reviews(&self, file: &str) -> Vec<Value> {
        let mut review = support::tostadas();
        let output = review.args(["review", "--json", file]).current_dir(&self.0).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        lines(&output.stdout)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    fn has(&self, file: &str) -> bool {
        self.0.path().join(file).exists()
    }

    /// Whether every `unruly.py` that ran here has gone, and all its descendants.
    #[cfg(unix)]
    fn is_deserted(&self) -> bool {
        let file = fs::File::create(self.0.path().join("alive")).unwrap();
        // Merely closing it would leave the lock with any child that another test is starting.
        file.try_lock().is_ok() && file.unlock().is_ok()
    }
}

fn lines(bytes: &[u8]) -> Vec<Value> {
    bytes.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

/// The text, whatever its line breaks and indents.
fn words(bytes: &[u8]) -> String {
    str::from_utf8(bytes).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in {text:?}");
}
