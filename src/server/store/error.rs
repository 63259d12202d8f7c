//! What can go wrong with storage.

use std::io;

use rusqlite::ErrorCode;
use tostadas_party::RestoreError;

use crate::server::log::{self, Level};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another Tostadas server is using it: stop that one, or choose another --data-dir")]
    InUse,
    #[error(
        "its database is from a newer release of Tostadas, and was left as it is: \
         upgrade, or choose another --data-dir"
    )]
    Newer,
    #[error(
        "its database is damaged ({0}), and was left as it is: \
         restore a backup, or move the files rooms.db* away to start with no rooms"
    )]
    Damaged(String),
    #[error(
        "rooms.db is a backup, and rooms.db-wal belongs to the database that it replaced: \
         move rooms.db-wal away"
    )]
    StrayLog,
    #[error(
        "it cannot be written ({0}): check the owner and permissions of the folder and its files"
    )]
    ReadOnly(String),
    #[error("the disk is full or cannot be written ({0}): free some space; nothing stored is lost")]
    Full(String),
    #[error("{0}; the room was left as it is")]
    Room(#[from] RestoreError),
    #[error("edit {0} of its state is damaged or missing; the room was left as it is")]
    Edit(i64),
    #[error("{0}")]
    Other(String),
}

impl StoreError {
    pub fn damaged(cause: impl ToString) -> StoreError {
        StoreError::Damaged(cause.to_string())
    }

    /// Logs a failure that the server outlives.
    pub fn log(self) {
        let kind = if matches!(self, StoreError::Damaged(_)) { "damage" } else { "storage" };
        log::sparingly(Level::Error, kind, format!("storage failed: {self}"));
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        let cause = error.to_string();
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => StoreError::Full(cause),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                StoreError::Damaged(cause)
            }
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => StoreError::ReadOnly(cause),
            _ => StoreError::Other(cause),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        match error.kind() {
            io::ErrorKind::StorageFull => StoreError::Full(error.to_string()),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                StoreError::ReadOnly(error.to_string())
            }
            _ => StoreError::Other(error.to_string()),
        }
    }
}
