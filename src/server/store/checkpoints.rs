//! Gets commits onto the disk itself, on a thread of its own so that no move waits for that.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError, Sender, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::Connection;

use super::StoreError;

/// How long a commit may stay in the system's cache, and so what a power cut can cost.
const DELAY: Duration = Duration::from_secs(1);
/// The log starts over only if a checkpoint ends between two commits. From this many pages on, one
/// follows another until that happens, each shorter than the last.
const LONG_LOG: i64 = 1000;
const MOST_PASSES: usize = 10;

pub struct Checkpoints {
    due: SyncSender<()>,
    running: Sender<()>,
    thread: JoinHandle<()>,
}

impl Checkpoints {
    pub fn start(db: Connection) -> io::Result<Checkpoints> {
        let (due, commits) = mpsc::sync_channel(1);
        let (running, stopped) = mpsc::channel();
        let thread = thread::Builder::new().name("checkpoints".into()).spawn(move || {
            let mut is_behind = false;
            while (is_behind || commits.recv().is_ok())
                && stopped.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout)
            {
                // After a failure the log still has it all.
                is_behind = !catch_up(&db).map_err(StoreError::log).unwrap_or(false);
            }
        })?;
        Ok(Checkpoints { due, running, thread })
    }

    pub fn note_commit(&self) {
        // A full channel means that a checkpoint is due already.
        let _ = self.due.try_send(());
    }

    pub fn stop(self) {
        drop((self.due, self.running));
        let _ = self.thread.join();
    }
}

/// Says whether it got to the end. SQLite stops short, with no error and maybe with no sync, while
/// another program reads an older state, as a backup does.
fn catch_up(db: &Connection) -> Result<bool, StoreError> {
    let mut last = 0;
    for _ in 0..MOST_PASSES {
        let (busy, logged, copied): (bool, i64, i64) =
            db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |row| row.try_into())?;
        if busy || copied < logged {
            return Ok(false);
        }
        if logged < LONG_LOG || logged == std::mem::replace(&mut last, logged) {
            break;
        }
    }
    Ok(true)
}
