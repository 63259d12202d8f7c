//! All that the server keeps about rooms, in SQLite.

mod archive;
mod checkpoints;
mod error;
mod folder;
mod journal;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, params};
use tostadas_party::{Code, FinishedGame, Millis, Room, Venue, Write};

pub use archive::Archive;
use checkpoints::Checkpoints;
pub use error::StoreError;
pub use folder::Folder;
use journal::Journal;

pub struct Store {
    db: Connection,
    journal: Journal,
    archive: Archive,
    checkpoints: Checkpoints,
    rooms: usize,
    /// Last, so that the lock outlives the connections.
    _folder: Folder,
}

/// A room's writes, and whether the room has guests.
pub struct Batch {
    pub room: Code,
    pub used: bool,
    pub writes: Vec<Write>,
}

impl Store {
    pub fn open(folder: Folder) -> Result<Store, StoreError> {
        let db = folder.database()?;
        // Under steady load the other thread's checkpoints never quite catch up, so that the log
        // cannot start over. At this length the writer copies the last few pages itself.
        db.pragma_update(None, "wal_autocheckpoint", 8192)?;
        // SQLite would leave the names in a deleted room on the disk until it needed the space.
        db.pragma_update(None, "secure_delete", true)?;
        let rooms: u32 = db.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
        Ok(Store {
            journal: Journal::read(&db)?,
            archive: Archive::new(folder.connect()?),
            checkpoints: Checkpoints::start(folder.connect()?)?,
            rooms: rooms as usize,
            db,
            _folder: folder,
        })
    }

    /// How many rooms are stored.
    pub fn rooms(&self) -> usize {
        self.rooms
    }

    pub fn has(&self, room: Code) -> Result<bool, StoreError> {
        let mut query = self.db.prepare_cached("SELECT 1 FROM rooms WHERE code = ?")?;
        Ok(query.exists([room.to_string()])?)
    }

    pub fn create(
        &mut self,
        room: Code,
        writes: Vec<Write>,
        now: Millis,
    ) -> Result<(), StoreError> {
        self.commit(&[Batch { room, used: false, writes }], now)?;
        self.rooms += 1;
        Ok(())
    }

    /// Stores all of the batches or none.
    pub fn commit(&mut self, batches: &[Batch], now: Millis) -> Result<(), StoreError> {
        let mut steps = Vec::new();
        let transaction = self.db.transaction()?;
        for &Batch { room, used, ref writes } in batches {
            for write in writes {
                match write {
                    Write::Step(step) => steps.push((room, *step)),
                    Write::State(state) => save_state(&transaction, room, used, state, now)?,
                    Write::Finished(game) => save_finished(&transaction, room, game)?,
                }
            }
        }
        if !steps.is_empty() {
            Journal::append(&transaction, &steps)?;
        }
        transaction.commit()?;
        self.journal.remember(steps);
        self.checkpoints.note_commit();
        Ok(())
    }

    pub fn load(
        &self,
        room: Code,
        venue: Arc<Venue>,
        now: Millis,
    ) -> Result<Option<Room>, StoreError> {
        let mut query = self.db.prepare_cached("SELECT state FROM rooms WHERE code = ?")?;
        let state: Option<String> =
            query.query_row([room.to_string()], |it| it.get(0)).optional()?;
        let progress = |game| self.journal.progress(&self.db, room, game);
        state.map(|state| Room::restore(&state, progress, venue, now)).transpose()
    }

    pub fn archive(&self) -> Archive {
        self.archive.clone()
    }

    /// Notes when somebody was last in each of these rooms.
    pub fn touch(&mut self, visits: &[(Code, Millis)]) -> Result<(), StoreError> {
        let transaction = self.db.transaction()?;
        for (room, visited) in visits {
            transaction
                .prepare_cached("UPDATE rooms SET active = ?2 WHERE code = ?1 AND active < ?2")?
                .execute(params![room.to_string(), visited.cast_signed()])?;
        }
        transaction.commit()?;
        self.checkpoints.note_commit();
        Ok(())
    }

    /// Deletes up to `most` rooms, used or not, that nobody has been in since `before`.
    pub fn expire(
        &mut self,
        used: bool,
        before: Millis,
        most: usize,
        is_open: impl Fn(Code) -> bool,
    ) -> Result<(), StoreError> {
        let transaction = self.db.transaction()?;
        let expired: Vec<String> = transaction
            .prepare_cached("SELECT code FROM rooms WHERE used = ? AND active < ?")?
            .query_map(params![used, before.cast_signed()], |row| row.get::<_, String>(0))?
            .filter(|code| !code.as_ref().is_ok_and(|code| code.parse().is_ok_and(&is_open)))
            .take(most)
            .collect::<Result<_, _>>()?;
        for code in &expired {
            transaction.execute("DELETE FROM games WHERE room = ?", [code])?;
            transaction.execute("DELETE FROM rooms WHERE code = ?", [code])?;
        }
        transaction.commit()?;
        if !expired.is_empty() {
            self.rooms = self.rooms.saturating_sub(expired.len());
            self.checkpoints.note_commit();
        }
        Ok(())
    }

    pub fn is_folding(&self) -> bool {
        self.journal.is_folding()
    }

    /// Begins to empty the journal, which [`Store::fold_slice`] then does bit by bit.
    pub fn begin_folding(&mut self) -> Result<(), StoreError> {
        self.journal.begin_round(&self.db)
    }

    pub fn fold_slice(&mut self) -> Result<(), StoreError> {
        self.journal.fold_slice(&mut self.db)
    }

    pub fn fold_all(&mut self) -> Result<(), StoreError> {
        self.begin_folding()?;
        while self.is_folding() {
            self.fold_slice()?;
        }
        Ok(())
    }

    /// Leaves everything on the disk, in one file.
    pub fn close(mut self) -> Result<(), StoreError> {
        let folded = self.fold_all();
        // Only the last connection to close can remove the log.
        self.archive.close();
        self.checkpoints.stop();
        self.db.close().map_err(|(_, error)| error)?;
        folded
    }
}

fn save_state(
    db: &Connection,
    room: Code,
    used: bool,
    state: &str,
    now: Millis,
) -> Result<(), StoreError> {
    let code = room.to_string();
    // Leaves the index of activity alone, which would cost two more pages for each change.
    let mut update = db.prepare_cached("UPDATE rooms SET state = ? WHERE code = ? AND used")?;
    if update.execute(params![state, code])? == 0 {
        db.prepare_cached(
            "INSERT INTO rooms (code, active, used, state) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET active = ?2, used = ?3, state = ?4",
        )?
        .execute(params![code, now.cast_signed(), used, state])?;
    }
    Ok(())
}

fn save_finished(db: &Connection, room: Code, game: &FinishedGame) -> Result<(), StoreError> {
    let text = serde_json::to_string(game).map_err(StoreError::damaged)?;
    db.prepare_cached(
        "INSERT INTO games (room, number, finished) VALUES (?1, ?2, ?3)
         ON CONFLICT DO UPDATE SET finished = ?3",
    )?
    .execute(params![room.to_string(), game.game.0, text])?;
    Ok(())
}
