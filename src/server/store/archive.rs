//! Reads finished games through a connection of its own, so that any thread can.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, params};
use tostadas_party::{Code, FinishedGame, GameId, History};

use super::StoreError;

/// The most games in one page of a room's history.
const PAGE: usize = 200;

#[derive(Clone)]
pub struct Archive(Arc<Mutex<Option<Connection>>>);

impl Archive {
    pub(super) fn new(db: Connection) -> Archive {
        Archive(Arc::new(Mutex::new(Some(db))))
    }

    pub fn history(&self, room: Code, after: GameId) -> Result<History, StoreError> {
        // Parsing comes after reading, as the log cannot start over while somebody reads.
        let rows = self.rows(room, after)?;
        let games = rows.iter().take(PAGE).map(|text| serde_json::from_str(text));
        let games: Vec<FinishedGame> =
            games.collect::<Result<_, _>>().map_err(StoreError::damaged)?;
        let next = games.last().filter(|_| rows.len() > PAGE).map(|last| last.game);
        Ok(History { games, next })
    }

    /// A page of games, and the first of the next page.
    fn rows(&self, room: Code, after: GameId) -> Result<Vec<String>, StoreError> {
        let db = self.lock();
        let db = db.as_ref().ok_or_else(|| StoreError::Other("the server is stopping".into()))?;
        let mut query = db.prepare_cached(
            "SELECT finished FROM games WHERE room = ? AND number > ? AND finished IS NOT NULL
             ORDER BY number",
        )?;
        let rows = query.query_map(params![room.to_string(), after.0], |row| row.get(0))?;
        Ok(rows.take(PAGE + 1).collect::<Result<_, _>>()?)
    }

    /// Closes the connection for every clone.
    pub(super) fn close(&self) {
        *self.lock() = None;
    }

    fn lock(&self) -> MutexGuard<'_, Option<Connection>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
