//! A bug that one room runs into must not end every game on the server.

use std::panic::{AssertUnwindSafe, catch_unwind};

use tostadas_party::{Farewell, Room, RoomErrorCode, Session};

/// A room's code has run into a bug, and the log has said where.
#[derive(Debug)]
pub struct Panicked;

/// Runs any of a room's code. What `work` was changing when it panicked must not be used again.
pub fn guard<T>(work: impl FnOnce() -> T) -> Result<T, Panicked> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| Panicked)
}

/// A session that can be reached only through the guard.
pub struct GuardedSession(Session);

impl GuardedSession {
    pub fn new(room: Room) -> Result<GuardedSession, Panicked> {
        guard(|| GuardedSession(Session::new(room)))
    }

    /// A panic here has changed nothing, so the room plays on.
    pub fn read<T>(&self, work: impl FnOnce(&Room) -> T) -> Result<T, Panicked> {
        guard(|| work(self.0.room()))
    }

    /// After a panic here, the session must be dropped.
    pub fn change<T>(&mut self, work: impl FnOnce(&mut Session) -> T) -> Result<T, Panicked> {
        guard(|| work(&mut self.0))
    }
}

// To a client it is like failed storage: nothing was changed, and it may try again.
impl From<Panicked> for RoomErrorCode {
    fn from(_: Panicked) -> RoomErrorCode {
        RoomErrorCode::Storage
    }
}

impl From<Panicked> for Farewell {
    fn from(_: Panicked) -> Farewell {
        Farewell::Storage
    }
}
