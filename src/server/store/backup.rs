//! Copies the database while a server may be using it, and puts such a copy back.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{self, Path};

use rusqlite::{Connection, OpenFlags};

use super::{Folder, StoreError};

/// Where in the data folder a restore leaves the database that it replaced.
pub const REPLACED: &str = "replaced";

/// The database as it is at one moment, in a file that goes when it is closed.
pub fn snapshot(folder: &Path) -> Result<File, StoreError> {
    let folder = path::absolute(folder)?;
    let database = folder.join("rooms.db");
    if !database.try_exists()? {
        return Err(StoreError::Other("it has no rooms.db: name the server's --data-dir".into()));
    }
    let db = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // In a container, no other folder can be written.
    let copy = folder.join(format!("backup-{}", std::process::id()));
    // SQLite's backup API would start over at each move.
    let copied = db.execute("VACUUM INTO ?", [copy.to_string_lossy()]);
    let opened = File::open(&copy);
    unless_missing(fs::remove_file(&copy))?;
    copied?;
    Ok(opened?)
}

/// Replaces the database, once the backup is found sound. Gives its number of rooms.
pub fn restore(folder: &Folder, backup: &mut dyn Read) -> Result<u32, StoreError> {
    let (path, trial) = (folder.path(), folder.path().join("restoring"));
    unless_missing(fs::remove_dir_all(&trial))?;
    let restored = try_out(&trial, backup).and_then(|rooms| {
        let replaced = path.join(REPLACED);
        unless_missing(fs::remove_dir_all(&replaced))?;
        fs::create_dir(&replaced)?;
        for name in ["rooms.db", "rooms.db-wal", "rooms.db-shm"] {
            unless_missing(fs::rename(path.join(name), replaced.join(name)))?;
        }
        fs::rename(trial.join("rooms.db"), path.join("rooms.db"))?;
        Ok(rooms)
    });
    unless_missing(fs::remove_dir_all(&trial))?;
    restored
}

/// Opens a backup as a server would, in a folder of its own.
fn try_out(trial: &Path, backup: &mut dyn Read) -> Result<u32, StoreError> {
    let folder = Folder::lock(trial)?;
    let mut file = File::create(trial.join("rooms.db"))?;
    // SQLite takes a file of one byte or none for a new database.
    if io::copy(backup, &mut file)? <= 1 {
        return Err(StoreError::damaged("it is empty"));
    }
    file.sync_all()?;
    drop(file);
    let db = folder.database()?;
    let rooms = db.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
    db.close().map_err(|(_, error)| error)?;
    Ok(rooms)
}

fn unless_missing(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
