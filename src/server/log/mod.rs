//! The log, on standard error. It is never given a secret or a guest's name.

mod repeats;

use std::fmt::Display;
use std::panic::{self, PanicHookInfo};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use serde::Serialize;

use crate::printable::printable;
use repeats::{QUIET, Repeats};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Level {
    /// Faults, such as a full disk
    Error,
    /// Also what needs a look, such as a server that is full
    Warn,
    /// Also starts, stops and refusals, with the visitor's address
    Info,
}

static REPEATS: Mutex<Repeats> = Mutex::new(Repeats::new());

pub fn start(level: Level) {
    let level = match level {
        Level::Error => tracing::Level::ERROR,
        Level::Warn => tracing::Level::WARN,
        Level::Info => tracing::Level::INFO,
    };
    // A log that cannot be written, as on a full disk, must not stop the server.
    let log = tracing_subscriber::fmt().with_writer(std::io::stderr).log_internal_errors(false);
    log.with_max_level(level).with_target(false).init();
    panic::set_hook(Box::new(log_panic));
}

/// The server outlives a room's panic, so a visitor could repeat it. A message that was put
/// together could quote a name or a token, and only a fixed one is logged.
fn log_panic(panic: &PanicHookInfo) {
    let place = panic.location().map(ToString::to_string).unwrap_or_default();
    let message = panic.payload().downcast_ref::<&str>().map(|it| format!(": {it}"));
    sparingly(Level::Error, &place, format!("a bug at {place}{}", message.unwrap_or_default()));
}

/// Logs what a visitor or a failing disk can cause without end. Lines of a `kind` that was logged
/// lately are only counted, so the kinds must be few.
pub fn sparingly(level: Level, kind: &str, line: impl Display) {
    let line = line.to_string();
    if repeats().admit(level, kind, &line, Instant::now()) {
        write(level, &line);
    }
}

/// Logs a refusal under the code that the protocol has for it.
pub fn refusal(level: Level, from: impl Display, code: impl Serialize, detail: impl Display) {
    let code = serde_json::to_value(code).unwrap_or_default();
    let code = code.as_str().or(code["code"].as_str()).unwrap_or_default();
    sparingly(level, code, format_args!("refused {from}: {code} ({detail})"));
}

/// Reports the lines that have been held back long enough.
pub fn sum_up() {
    sum_up_as_of(Instant::now());
}

/// Reports all that are held back.
pub fn finish() {
    sum_up_as_of(Instant::now() + QUIET);
}

fn sum_up_as_of(now: Instant) {
    let due = repeats().take_due(now);
    due.into_iter().for_each(|(level, line)| write(level, &line));
}

fn repeats() -> MutexGuard<'static, Repeats> {
    REPEATS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An error can quote what it could not read, and that must not steer a terminal or forge a line.
fn write(level: Level, line: &str) {
    let line = printable(line);
    match level {
        Level::Error => tracing::error!("{line}"),
        Level::Warn => tracing::warn!("{line}"),
        Level::Info => tracing::info!("{line}"),
    }
}
