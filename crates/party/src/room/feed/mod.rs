//! What each connection has been told, and so what it is told next.

mod memo;
mod patches;
mod updates;

use std::collections::BTreeSet;

use super::changes::News;
use super::{ConnectionId, Room};
use crate::{Following, RoomView, ServerMessage, TableId, TableView, Welcome, You};
use patches::Follower;

#[derive(Clone, Debug, Default)]
pub(super) struct Feed {
    /// What it was last told that it is. Nothing until it has been welcomed.
    you: Option<You>,
    /// Set if it speaks protocol 2.
    follower: Option<Follower>,
    /// Whether it has yet to read what it was sent, and so is sent nothing more.
    is_behind: bool,
    /// Set from then until it has been brought up to date.
    missed: Option<Missed>,
}

/// What has changed while a connection was behind. All of the room could put it behind again.
#[derive(Clone, Debug, Default)]
struct Missed {
    room: bool,
    /// Those that have changed or closed.
    tables: BTreeSet<TableId>,
}

impl Feed {
    /// Whether it gets this word of a move, an offer or a reaction.
    pub fn hears(&self, message: &ServerMessage) -> bool {
        self.is_current()
            && self.follower.as_ref().is_none_or(|follower| match *message {
                ServerMessage::Moved(_) => false,
                ServerMessage::Declined { table, .. } => follower.has(table),
                _ => true,
            })
    }

    pub fn note_if_missed(&mut self, news: &News) {
        if let Some(missed) = &mut self.missed {
            missed.room |= news.is_room_new;
            missed.tables.extend([&news.changed, &news.moved, &news.closed].into_iter().flatten());
        }
    }

    pub fn speaks_protocol_1(&self) -> bool {
        self.follower.is_none()
    }

    fn is_current(&self) -> bool {
        self.you.is_some() && self.missed.is_none()
    }

    /// Whether anything but its tables' moves may be new to it.
    fn is_outdated(&self, news: &News) -> bool {
        news.outdated || !self.is_current()
    }
}

impl Room {
    /// Takes a connection's wish for tables. With one in its `hello`, it speaks protocol 2.
    pub(crate) fn follow(&mut self, id: ConnectionId, following: Following) {
        if let Some(feed) = self.feed(id) {
            feed.follower.get_or_insert_default().follow(following);
        }
    }

    /// Notes that a connection is about to get a reply, which must follow all that it is owed.
    pub(crate) fn hurry(&mut self, id: ConnectionId) {
        let outdated = self.published.outdated;
        if let Some(follower) = self.feed(id).and_then(|feed| feed.follower.as_mut()) {
            follower.has_asked |= outdated || follower.is_owed;
        }
    }

    pub(crate) fn speaks_patches(&self, id: ConnectionId) -> bool {
        self.connections.iter().any(|it| it.id == id && it.feed.follower.is_some())
    }

    pub(crate) fn awaits_welcome(&self, id: ConnectionId) -> bool {
        self.connections.iter().any(|it| it.id == id && it.feed.you.is_none())
    }

    pub(crate) fn welcome_again(&mut self, id: ConnectionId) {
        if let Some(feed) = self.feed(id) {
            feed.you = None;
        }
    }

    pub(crate) fn set_behind(&mut self, id: ConnectionId, is_behind: bool) {
        if let Some(feed) = self.feed(id) {
            feed.is_behind = is_behind;
            feed.missed = feed.missed.take().or(is_behind.then(Missed::default));
        }
    }

    pub(crate) fn is_behind(&self, id: ConnectionId) -> bool {
        self.connections.iter().any(|it| it.id == id && it.feed.is_behind)
    }

    fn feed(&mut self, id: ConnectionId) -> Option<&mut Feed> {
        self.connections.iter_mut().find(|it| it.id == id).map(|it| &mut it.feed)
    }

    pub(super) fn welcome(
        &self,
        protocol: u32,
        you: You,
        room: RoomView,
        tables: Vec<TableView>,
    ) -> Welcome {
        let (build, limits) = (self.venue.build.clone(), self.venue.limits);
        Welcome { protocol, build, limits, you, room, tables, outlines: None }
    }
}
