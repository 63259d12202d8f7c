//! All that the server keeps about rooms, in SQLite.

mod archive;
pub mod backup;
mod checkpoints;
mod edit;
mod error;
mod folder;
mod journal;
mod states;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use rusqlite::{Connection, params};
use tostadas_party::{Code, FinishedGame, Millis, Room, Venue, Write};

pub use archive::Archive;
use checkpoints::Checkpoints;
pub use error::StoreError;
pub use folder::Folder;
use journal::Journal;

pub struct Store {
    db: Connection,
    journal: Journal,
    /// The large states of open rooms. A room that is not here is next written whole.
    states: HashMap<Code, states::Stored>,
    archive: Archive,
    checkpoints: Checkpoints,
    rooms: usize,
    /// Last, so that the lock outlives the connections.
    folder: Folder,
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
        // If the other thread's checkpoints never quite catch up, the log cannot start over. At
        // this length the writer copies the last few pages itself.
        db.pragma_update(None, "wal_autocheckpoint", 8192)?;
        // The system may drop files from its cache, and a read can then wait for a second behind
        // other programs' writing. SQLite's own cache, in KiB, holds some thousands of rooms.
        db.pragma_update(None, "cache_size", -32_000)?;
        // SQLite would leave the names in a deleted room on the disk until it needed the space.
        db.pragma_update(None, "secure_delete", true)?;
        let rooms: u32 = db.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
        Ok(Store {
            journal: Journal::read(&db)?,
            states: HashMap::new(),
            archive: Archive::new(folder.connect()?),
            checkpoints: Checkpoints::start(folder.connect()?)?,
            rooms: rooms as usize,
            db,
            folder,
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
        let (mut steps, mut last_states) = (Vec::new(), BTreeMap::new());
        let transaction = self.db.transaction()?;
        for &Batch { room, used, ref writes } in batches {
            for write in writes {
                match write {
                    Write::Step(step) => steps.push((room, *step)),
                    Write::State(state) => {
                        let was_used = last_states.get(&room).is_some_and(|&(used, _)| used);
                        last_states.insert(room, (used || was_used, state));
                    }
                    Write::Finished(game) => save_finished(&transaction, room, game)?,
                }
            }
        }
        let mut stored = Vec::new();
        for (room, (used, state)) in last_states {
            let last = self.states.remove(&room);
            let saved = states::save(&transaction, room, used, state, last, now)?;
            stored.extend(saved.map(|saved| (room, saved)));
        }
        if !steps.is_empty() {
            Journal::append(&transaction, &steps)?;
        }
        transaction.commit()?;
        self.states.extend(stored);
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
        let state = states::load(&self.db, room)?;
        let progress = |game| self.journal.progress(&self.db, room, game);
        state.map(|state| Room::restore(&state, progress, venue, now)).transpose()
    }

    /// Frees the memory that was kept for rooms that have closed.
    pub fn forget_closed(&mut self, is_open: impl Fn(Code) -> bool) {
        self.states.retain(|&room, _| is_open(room));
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

    /// Deletes the copies of the rooms that are older than this.
    pub fn expire_copies(&self, life: Duration) -> Result<(), StoreError> {
        Ok(backup::expire_copies(self.folder.path(), life)?)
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

fn save_finished(db: &Connection, room: Code, game: &FinishedGame) -> Result<(), StoreError> {
    let text = serde_json::to_string(game).map_err(StoreError::damaged)?;
    db.prepare_cached(
        "INSERT INTO games (room, number, finished) VALUES (?1, ?2, ?3)
         ON CONFLICT DO UPDATE SET finished = ?3",
    )?
    .execute(params![room.to_string(), game.game.0, text])?;
    Ok(())
}
