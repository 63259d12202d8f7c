//! Opens the data folder and its database, and writes nothing until both are found sound.

use std::fs::{DirBuilder, File, TryLockError};
use std::io::{ErrorKind, Read};
use std::path::{self, Path, PathBuf};

use rusqlite::Connection;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;

use super::StoreError;

/// Migration N takes a database from version N - 1 to N. A released one is never edited.
const MIGRATIONS: [&str; 2] = [include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];
/// Marks the file as ours: "Tost".
pub(super) const APPLICATION_ID: i64 = 0x546f_7374;
/// The byte of a database that is 2 in WAL mode, and 1 in a copy made by `VACUUM INTO`.
const WRITE_VERSION: usize = 18;

/// A data folder that this process has to itself. The system frees it however the process ends.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn lock(path: &Path) -> Result<Folder, StoreError> {
        // SQLite would read a path that begins with `file:` as a URI.
        let path = path::absolute(path)?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&path)?;
        let lock =
            File::options().create(true).write(true).truncate(false).open(path.join("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Folder { path, _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn connect(&self) -> Result<Connection, StoreError> {
        let db = Connection::open(self.path.join("rooms.db"))?;
        // Closing would otherwise rewrite even a database that we refuse.
        db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        db.pragma_update(None, "synchronous", "NORMAL")?;
        // On macOS an ordinary sync leaves the data in the drive's cache.
        db.pragma_update(None, "checkpoint_fullfsync", true)?;
        Ok(db)
    }

    /// The database, checked and brought up to date.
    pub(super) fn database(&self) -> Result<Connection, StoreError> {
        self.check_files()?;
        let mut db = self.connect()?;
        let version = check(&db)?;
        db.pragma_update(None, "journal_mode", "WAL")?;
        for (done, migration) in (1..).zip(MIGRATIONS).skip(version) {
            let transaction = db.transaction()?;
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", done)?;
            transaction.commit()?;
        }
        db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        Ok(db)
    }

    /// Finds what SQLite would make worse. No connection may be open: closing a file drops all of
    /// the process's locks on it.
    fn check_files(&self) -> Result<(), StoreError> {
        // SQLite would open a read-only database, and leave more read-only files beside it.
        let open = |name| match File::options().read(true).write(true).open(self.path.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            file => {
                file.map(Some).map_err(|error| StoreError::ReadOnly(format!("{name}: {error}")))
            }
        };
        let (main, log) = (open("rooms.db")?, open("rooms.db-wal")?);
        open("rooms.db-shm")?;
        if log.map_or(Ok(0), |log| log.metadata().map(|it| it.len()))? == 0 {
            return Ok(());
        }
        let mut header = Vec::new();
        main.map(|main| main.take(100).read_to_end(&mut header)).transpose()?;
        match header.get(WRITE_VERSION) {
            // SQLite would delete the log, which may be all that is left.
            None => Err(StoreError::damaged("rooms.db is missing or empty, but its log is there")),
            // SQLite would write the old database's log over the backup.
            Some(1) => Err(StoreError::StrayLog),
            Some(_) => Ok(()),
        }
    }
}

/// The version of a database that this release can use.
fn check(db: &Connection) -> Result<usize, StoreError> {
    let number = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    if number("application_id")? != APPLICATION_ID {
        let is_new = !db.prepare("SELECT 1 FROM sqlite_schema")?.exists([])?;
        return if is_new { Ok(0) } else { Err(StoreError::damaged("it is another program's")) };
    }
    let version = usize::try_from(number("user_version")?).map_err(StoreError::damaged)?;
    if version > MIGRATIONS.len() {
        return Err(StoreError::Newer);
    }
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(version) } else { Err(StoreError::Damaged(verdict.replace('\n', " "))) }
}
