//! A room's state is written whole while it is small, and as edits once it is large.

use rusqlite::{Connection, OptionalExtension, params};
use tostadas_party::{Code, Millis};

use super::StoreError;
use super::edit::Edit;

/// A state that fits a page of the database costs no more to write than an edit.
const SMALL: usize = 4000;
/// Loading copies the state once for each edit.
const MOST_EDITS: u32 = 100;

/// A large state as it is stored, which the next one can be an edit of.
pub struct Stored {
    text: String,
    edits: u32,
    edit_bytes: usize,
}

/// What it gives is true only once the transaction is committed.
pub fn save(
    db: &Connection,
    room: Code,
    used: bool,
    state: &str,
    last: Option<Stored>,
    now: Millis,
) -> Result<Option<Stored>, StoreError> {
    let (code, is_large) = (room.to_string(), state.len() > SMALL);
    if let Some(last) = last.filter(|last| is_large && last.edits < MOST_EDITS) {
        let edit = serde_json::to_string(&Edit::between(&last.text, state));
        let edit = edit.map_err(StoreError::damaged)?;
        let (edits, edit_bytes) = (last.edits + 1, last.edit_bytes + edit.len());
        if edit_bytes < state.len() {
            db.prepare_cached("INSERT INTO edits (room, number, edit) VALUES (?, ?, ?)")?
                .execute(params![code, edits, edit])?;
            return Ok(Some(Stored { text: state.into(), edits, edit_bytes }));
        }
    }
    db.prepare_cached("DELETE FROM edits WHERE room = ?")?.execute([&code])?;
    // Leaves the index of activity alone, which would cost two more pages for each change.
    let mut update = db.prepare_cached("UPDATE rooms SET state = ? WHERE code = ? AND used")?;
    let was_used = update.execute(params![state, code])? > 0;
    if !was_used {
        db.prepare_cached(
            "INSERT INTO rooms (code, active, used, state) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET active = ?2, used = ?3, state = ?4",
        )?
        .execute(params![code, now.cast_signed(), used, state])?;
    }
    // An edit could not mark the room as used.
    let can_be_edited = is_large && (was_used || used);
    Ok(can_be_edited.then(|| Stored { text: state.into(), edits: 0, edit_bytes: 0 }))
}

pub fn load(db: &Connection, room: Code) -> Result<Option<String>, StoreError> {
    let code = room.to_string();
    let mut query = db.prepare_cached("SELECT state FROM rooms WHERE code = ?")?;
    let state: Option<String> = query.query_row([&code], |row| row.get(0)).optional()?;
    let Some(mut state) = state else { return Ok(None) };
    let mut query =
        db.prepare_cached("SELECT number, edit FROM edits WHERE room = ? ORDER BY number")?;
    for (expected, row) in (1..).zip(query.query_map([&code], |row| row.try_into())?) {
        let (number, edit): (i64, String) = row?;
        let edit = serde_json::from_str::<Edit>(&edit).ok().filter(|_| number == expected);
        state = edit.and_then(|edit| edit.apply(&state)).ok_or(StoreError::Edit(expected))?;
    }
    Ok(Some(state))
}
