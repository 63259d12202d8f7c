//! Where a room in memory keeps the awards of a party that is over.

use std::sync::Arc;

use tokio::sync::Mutex;
use tostadas_engine::awards::Awards;
use tostadas_party::{Code, Room, RoomErrorCode, Summary};

use super::RoomLoop;
use crate::server::store::Archive;
use crate::server::visitors::ClientAddress;

/// A party's summary, and the awards that follow from it once somebody has worked them out.
/// Whoever does holds the lock meanwhile, and the others wait for it.
pub struct Verdict {
    pub summary: Summary,
    pub awards: Arc<Mutex<Option<Arc<Awards>>>>,
}

impl RoomLoop {
    /// Gives `None` while the party goes on. A guest's removal changes the summary, and so starts
    /// a new verdict: it is always the one that a restart would give.
    pub fn verdict(
        &mut self,
        code: Code,
        from: ClientAddress,
    ) -> Result<Option<(Arc<Verdict>, Archive)>, RoomErrorCode> {
        let Some(summary) = self.read(code, from, Room::summary)? else { return Ok(None) };
        let kept = &mut self.rooms.get_mut(&code).ok_or(RoomErrorCode::NoSuchRoom)?.verdict;
        kept.take_if(|verdict| verdict.summary != summary);
        let verdict =
            kept.get_or_insert_with(|| Verdict { summary, awards: Arc::default() }.into());
        Ok(Some((verdict.clone(), self.store.archive())))
    }
}
