//! A program's standard error. It is always read, so that it blocks nobody, but only its first
//! lines are shown, and only its last are kept.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use indicatif::ProgressBar;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::process::ChildStderr;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use crate::printable::printable;

/// The lines that are shown in a whole match.
const FIRST_LINES: usize = 50;
/// The lines that come with a forfeit.
const LAST_LINES: usize = 10;
/// In bytes. A longer line is shown as several.
const LINE: usize = 200;

/// Shows a program's first lines on our own standard error, over all its runs.
#[derive(Clone)]
pub struct Echo {
    name: String,
    bar: ProgressBar,
    shown: Arc<AtomicUsize>,
}

/// Reads the standard error of one run.
pub struct Listener {
    task: JoinHandle<Vec<u8>>,
    stop: oneshot::Sender<()>,
}

impl Echo {
    pub fn new(name: &str, bar: &ProgressBar) -> Echo {
        Echo { name: name.to_owned(), bar: bar.clone(), shown: Arc::default() }
    }

    pub fn listen(&self, stderr: ChildStderr) -> Listener {
        let (echo, (stop, stopped)) = (self.clone(), oneshot::channel());
        let task = tokio::spawn(async move {
            let mut tail = Vec::new();
            tokio::select! {
                _ = echo.read(stderr, &mut tail) => {}
                _ = stopped => {}
            }
            tail
        });
        Listener { task, stop }
    }

    async fn read(&self, stderr: ChildStderr, tail: &mut Vec<u8>) -> io::Result<()> {
        let mut stderr = BufReader::new(stderr);
        while self.shown.load(Ordering::Relaxed) <= FIRST_LINES {
            let start = tail.len();
            if (&mut stderr).take(LINE as u64).read_until(b'\n', tail).await? == 0 {
                return Ok(());
            }
            let line = match self.shown.fetch_add(1, Ordering::Relaxed) {
                FIRST_LINES => {
                    "(from here on, its standard error is shown only with forfeits)".into()
                }
                _ => harmless(&tail[start..]),
            };
            _ = self.bar.suspend(|| writeln!(io::stderr(), "[{}] {line}", self.name));
        }
        let mut chunk = vec![0; 64 * 1024];
        while let count @ 1.. = stderr.read(&mut chunk).await? {
            tail.extend_from_slice(&chunk[..count]);
            tail.drain(..tail.len().saturating_sub(LAST_LINES * LINE));
            // A flood must not take the time in which an answer would be read.
            tokio::task::yield_now().await;
        }
        Ok(())
    }
}

impl Listener {
    /// Waits at most this long for the stream to end.
    pub async fn last_lines(mut self, patience: Duration) -> Vec<String> {
        let tail = match tokio::time::timeout(patience, &mut self.task).await {
            Ok(tail) => tail,
            Err(_) => {
                drop(self.stop);
                self.task.await
            }
        };
        let tail = tail.unwrap_or_default();
        let lines = tail.split_inclusive(|&byte| byte == b'\n').flat_map(|line| line.chunks(LINE));
        let mut lines: Vec<String> = lines.map(harmless).collect();
        lines.split_off(lines.len().saturating_sub(LAST_LINES))
    }
}

fn harmless(line: &[u8]) -> String {
    // Without this, the codes of colored text would be left as litter.
    let plain = anstream::adapter::strip_str(&String::from_utf8_lossy(line)).to_string();
    printable(&plain.trim_end().replace('\t', "    "))
}
