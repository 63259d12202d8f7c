//! Works out what to store and whom to tell, by comparing the room with what was last published.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::take;

use serde::Serialize;

use super::{ConnectionId, Room};
use crate::{Farewell, Millis, PROTOCOL, RoomView, ServerMessage, Update, Welcome, Write, You};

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

/// Hashes stand for the last state and view, which would double a room's memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Published {
    /// Whether anything but an ordinary move has happened since.
    pub outdated: bool,
    pub replaced: Vec<ConnectionId>,
    state: Option<u64>,
    view: Option<u64>,
}

impl Published {
    pub fn nothing() -> Published {
        Published { outdated: true, ..Published::default() }
    }

    pub fn stored(state: &str) -> Published {
        Published { state: Some(hash(state)), ..Published::default() }
    }
}

impl Room {
    /// Collects what has happened since the last call.
    pub fn take_changes(&mut self, now: Millis) -> Changes {
        let writes = take(&mut self.state.seating.writes);
        let mut changes = Changes { writes, deliveries: Vec::new() };
        for message in take(&mut self.state.seating.news) {
            changes.send(self.welcomed(), message);
        }
        if take(&mut self.published.outdated) {
            let state = json(&self.state);
            if is_new(&mut self.published.state, &state) {
                changes.writes.push(Write::State(state));
            }
            let bye = ServerMessage::Bye { reason: Farewell::Replaced };
            changes.send(take(&mut self.published.replaced), bye);
            let view = self.view();
            let update = self.update(&view, now);
            if update != Update::default() {
                changes.send(self.welcomed(), ServerMessage::Update(update.into()));
            }
            self.tell_each(&view, &mut changes, now);
        }
        changes
    }

    fn update(&mut self, view: &RoomView, now: Millis) -> Update {
        let seating = &mut self.state.seating;
        let tables = seating.tables.iter_mut();
        Update {
            room: is_new(&mut self.published.view, &json(view)).then(|| view.clone()),
            tables: tables.filter_map(|it| take(&mut it.changed).then(|| it.view(now))).collect(),
            closed: take(&mut seating.closed),
        }
    }

    /// Welcomes new connections, and tells the others if they have become something else.
    fn tell_each(&mut self, view: &RoomView, changes: &mut Changes, now: Millis) {
        for index in 0..self.connections.len() {
            let you = self.you(&self.connections[index]);
            let message = match self.connections[index].told.replace(you.clone()) {
                Some(told) if told == you => continue,
                Some(_) => ServerMessage::You(you),
                None => ServerMessage::Welcome(self.welcome(you, view.clone(), now).into()),
            };
            changes.send(vec![self.connections[index].id], message);
        }
    }

    pub(super) fn welcome(&self, you: You, room: RoomView, now: Millis) -> Welcome {
        let (build, limits) = (self.venue.build.clone(), self.venue.limits);
        let tables = self.state.seating.tables.iter().map(|table| table.view(now)).collect();
        Welcome { protocol: PROTOCOL, build, limits, you, room, tables }
    }

    fn welcomed(&self) -> Vec<ConnectionId> {
        self.connections.iter().filter(|it| it.told.is_some()).map(|it| it.id).collect()
    }
}

impl Changes {
    fn send(&mut self, to: Vec<ConnectionId>, message: ServerMessage) {
        if !to.is_empty() {
            self.deliveries.push(Delivery { to, message });
        }
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a room holds only what JSON can")
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

fn is_new(last: &mut Option<u64>, text: &str) -> bool {
    let hash = hash(text);
    last.replace(hash) != Some(hash)
}
