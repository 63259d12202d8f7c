//! Copies the database while a server may be using it, and puts such a copy back.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use rusqlite::{Connection, OpenFlags};

use super::folder::APPLICATION_ID;
use super::{Folder, StoreError};

/// The folder within the data folder for every other copy of the rooms, since a container can write
/// nowhere else. Each copy has a folder that is named for its time, and expires as rooms do.
const ASIDE: &str = "aside";

/// What a restore has done.
pub struct Restored {
    pub rooms: u32,
    /// The folder that has the database from before, if there was one.
    pub replaced: Option<PathBuf>,
}

/// The database as it is at one moment, in a file that goes when it is closed.
pub fn snapshot(folder: &Path) -> Result<File, StoreError> {
    let folder = path::absolute(folder)?;
    let database = folder.join("rooms.db");
    if !database.try_exists()? {
        return Err(StoreError::Other("it has no rooms.db: name the server's --data-dir".into()));
    }
    let db = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let scratch = make_aside(&folder, "backup")?;
    let copy = scratch.join("rooms.db");
    // SQLite's backup API would start over at each move.
    let copied = db.execute("VACUUM INTO ?", [copy.to_string_lossy()]);
    let opened = File::open(&copy);
    unless_missing(fs::remove_file(&copy))?;
    // On Windows the open file may keep it there, until it expires.
    _ = fs::remove_dir(scratch);
    copied?;
    Ok(opened?)
}

/// Replaces the database, once the backup is found sound.
pub fn restore(folder: &Folder, backup: &mut dyn Read) -> Result<Restored, StoreError> {
    let (path, trial) = (folder.path(), make_aside(folder.path(), "restoring")?);
    let restored = try_out(&trial, backup).and_then(|rooms| {
        let files = ["rooms.db", "rooms.db-wal", "rooms.db-shm"];
        let is_in_use = files.iter().any(|name| path.join(name).exists());
        let replaced = is_in_use.then(|| make_aside(path, "replaced")).transpose()?;
        if let Some(replaced) = &replaced {
            for name in files {
                unless_missing(fs::rename(path.join(name), replaced.join(name)))?;
            }
        }
        fs::rename(trial.join("rooms.db"), path.join("rooms.db"))?;
        Ok(Restored { rooms, replaced })
    });
    fs::remove_dir_all(&trial)?;
    restored
}

/// Deletes what restores have replaced, and what interrupted commands have left, after this long.
pub(super) fn expire_copies(folder: &Path, life: Duration) -> io::Result<()> {
    let expired = since_1970().saturating_sub(life).as_micros();
    let sweep = |copies: fs::ReadDir| {
        for copy in copies.flatten() {
            let made = copy.file_name().to_str().and_then(|it| it.split('-').next()?.parse().ok());
            if made.is_some_and(|made: u128| made < expired) {
                fs::remove_dir_all(copy.path())?;
            }
        }
        Ok(())
    };
    unless_missing(fs::read_dir(folder.join(ASIDE)).and_then(sweep))
}

fn make_aside(folder: &Path, purpose: &str) -> io::Result<PathBuf> {
    let path = folder.join(ASIDE).join(format!("{}-{purpose}", since_1970().as_micros()));
    fs::create_dir_all(&path).map(|()| path)
}

fn since_1970() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// Opens a backup as a server would, in a folder of its own. Gives its number of rooms.
fn try_out(trial: &Path, backup: &mut dyn Read) -> Result<u32, StoreError> {
    let folder = Folder::lock(trial)?;
    let mut file = File::create(trial.join("rooms.db"))?;
    let length = io::copy(backup, &mut file)?;
    file.sync_all()?;
    drop(file);
    check_whole(&folder.connect()?, length)?;
    let db = folder.database()?;
    let rooms = db.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
    db.close().map_err(|(_, error)| error)?;
    Ok(rooms)
}

/// A server would take an empty file for a new database, and SQLite fills up a page that is cut.
fn check_whole(db: &Connection, length: u64) -> Result<(), StoreError> {
    let number = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    if number("application_id")? != APPLICATION_ID {
        return Err(StoreError::damaged("it has no rooms"));
    }
    let is_whole = length.is_multiple_of(number("page_size")?.unsigned_abs());
    if is_whole { Ok(()) } else { Err(StoreError::damaged("it is cut short")) }
}

fn unless_missing(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
