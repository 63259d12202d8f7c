//! Works out what to store and whom to tell, by comparing the room with what was last published.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::take;
use std::sync::Arc;

use super::{ConnectionId, Room};
use crate::protocol::json;
use crate::{Command, Farewell, Millis, RoomView, ServerMessage, TableId, Write};

/// What a room's owner must do: commit the writes, and only then send the deliveries, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Changes {
    /// What to store.
    pub writes: Vec<Write>,
    /// What to send.
    pub deliveries: Vec<Delivery>,
}

/// A message and its recipients. After a `Bye` the room has forgotten them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Delivery {
    /// Who gets it.
    pub to: Vec<ConnectionId>,
    /// What they get.
    pub message: ServerMessage,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Published {
    /// Whether anything but an ordinary move has happened since.
    pub outdated: bool,
    pub replaced: Vec<ConnectionId>,
    /// When bystanders in protocol 2 may next be told of a change.
    pub next_broadcast: Millis,
    /// A hash stands for the last state, which would double a room's memory.
    state: Option<u64>,
    view: Option<Arc<RoomView>>,
}

impl Published {
    pub fn nothing() -> Published {
        Published { outdated: true, ..Published::default() }
    }

    pub fn stored(state: &str) -> Published {
        Published { state: Some(hash(state)), ..Published::default() }
    }
}

/// What has happened since the last changes were taken, for either protocol to tell.
pub(super) struct News {
    pub now: Millis,
    pub room: Arc<RoomView>,
    pub is_room_new: bool,
    /// Whether it is more than ordinary moves and reactions.
    pub outdated: bool,
    /// The tables that are new, or have changed by more than a move.
    pub changed: Vec<TableId>,
    pub moved: Vec<TableId>,
    pub closed: Vec<TableId>,
}

impl News {
    pub fn touches(&self, table: TableId) -> bool {
        self.moved.contains(&table) || self.changed.contains(&table)
    }
}

impl Room {
    /// Collects what has happened since the last call.
    pub fn take_changes(&mut self, now: Millis) -> Changes {
        let writes = take(&mut self.state.seating.writes);
        let mut changes = Changes { writes, deliveries: Vec::new() };
        let news = self.take_news(now);
        self.connections.iter_mut().for_each(|it| it.feed.note_if_missed(&news));
        for message in take(&mut self.state.seating.news) {
            let hearers = self.connections.iter().filter(|it| it.feed.hears(&message));
            changes.send(hearers.map(|it| it.id).collect(), message);
        }
        if news.outdated {
            let state = json(&self.state);
            let hash = Some(hash(&state));
            if std::mem::replace(&mut self.published.state, hash) != hash {
                changes.writes.push(Write::State(state));
            }
            let bye = ServerMessage::Bye { reason: Farewell::Replaced };
            changes.send(take(&mut self.published.replaced), bye);
        }
        self.state.seating.announces_moves =
            self.connections.iter().any(|it| it.feed.speaks_protocol_1());
        self.send_updates(&news, &mut changes);
        self.send_patches(&news, &mut changes);
        changes
    }

    /// Of the changes, only the moves and the finished games.
    pub(crate) fn take_writes(&mut self) -> Changes {
        self.state.seating.tables.iter_mut().for_each(|table| table.changed = false);
        Changes { writes: take(&mut self.state.seating.writes), deliveries: Vec::new() }
    }

    fn take_news(&mut self, now: Millis) -> News {
        let (outdated, last) = (take(&mut self.published.outdated), self.published.view.take());
        let (room, is_room_new) = match last {
            Some(last) if !outdated => (last, false),
            last => match (last, self.view()) {
                (Some(last), view) if *last == view => (last, false),
                (_, view) => (Arc::new(view), true),
            },
        };
        self.published.view = Some(room.clone());
        let seating = &mut self.state.seating;
        let (mut changed, mut moved, closed) = (Vec::new(), Vec::new(), take(&mut seating.closed));
        for table in &mut seating.tables {
            changed.extend(take(&mut table.changed).then_some(table.id));
            moved.extend(take(&mut table.moved).then_some(table.id));
        }
        News { now, room, is_room_new, outdated, changed, moved, closed }
    }

    /// Whether the changes so far must be taken before this command, and not merged with its own.
    /// Word of a move or a reaction goes ahead of any update, which may have its table or its guest.
    /// And a game's end must be seen before its table is cleared.
    pub(crate) fn is_overdue_before(&self, command: &Command) -> bool {
        let seating = &self.state.seating;
        match *command.acted() {
            Command::Move { at, .. } | Command::Offer { at, .. } | Command::Decline { at, .. } => {
                seating.table_of(at.game).is_ok_and(|table| table.changed)
            }
            Command::React { .. } => self.published.outdated,
            _ => seating.writes.iter().any(|write| matches!(write, Write::Finished(_))),
        }
    }
}

impl Changes {
    pub(super) fn send(&mut self, to: Vec<ConnectionId>, message: ServerMessage) {
        if !to.is_empty() {
            self.deliveries.push(Delivery { to, message });
        }
    }
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}
