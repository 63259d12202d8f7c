//! Protocol 2: each connection gets the difference between what it has seen and what it should see.
//!
//! Connections that have seen the same view share it, so each difference is worked out only once.

use std::mem::{replace, take};
use std::sync::Arc;

use super::Feed;
use crate::protocol::Detail;
use crate::room::changes::News;
use crate::room::{Changes, Room};
use crate::table::Table;
use crate::{
    Changed, Following, Outline, PROTOCOL_2, Patch, PlayedMove, RoomView, ServerMessage, TableId,
    TableView, You,
};

type Tables = Vec<Arc<TableView>>;

/// What a connection asks for, and the views that its messages add up to.
#[derive(Clone, Debug, Default)]
pub(super) struct Seen {
    following: Following,
    /// Whether it has asked for other tables since.
    has_asked: bool,
    seq: u32,
    room: Option<Arc<RoomView>>,
    outlines: Arc<[Outline]>,
    tables: Tables,
}

impl Seen {
    pub fn follow(&mut self, mut following: Following) {
        following.tables.sort_unstable();
        (self.following, self.has_asked) = (following, true);
    }

    pub fn has(&self, table: TableId) -> bool {
        self.tables.iter().any(|it| it.id == table)
    }

    fn next_seq(&mut self) -> u32 {
        self.seq = self.seq.wrapping_add(1);
        self.seq
    }
}

/// The work that connections share while one piece of news is told.
#[derive(Default)]
struct Shared {
    tables: Memo<TableId, Arc<TableView>>,
    outlines: Memo<Detail, Arc<[Outline]>>,
    room_patches: Memo<Same<RoomView>, Option<Patch>>,
    outline_patches: Memo<(Same<[Outline]>, Detail), Option<Patch>>,
    moves: Memo<Same<TableView>, Option<PlayedMove>>,
    table_patches: Memo<[Vec<Same<TableView>>; 2], Patch>,
}

impl Room {
    pub(in crate::room) fn send_patches(&mut self, news: &News, changes: &mut Changes) {
        let mut shared = Shared::default();
        for index in 0..self.connections.len() {
            let connection = &self.connections[index];
            let (id, feed) = (connection.id, &connection.feed);
            let Some(seen) = feed.seen.as_ref().filter(|_| !feed.is_behind) else { continue };
            let you = (feed.is_outdated(news) || seen.has_asked).then(|| self.you(connection));
            let sees_move = |&table: &TableId| seen.following.screen || seen.has(table);
            if you.is_some() || news.moved.iter().any(sees_move) {
                let mut feed = take(&mut self.connections[index].feed);
                let mut send = |message| changes.send(vec![id], message);
                self.tell(&mut feed, you, news, &mut shared, &mut send);
                self.connections[index].feed = feed;
            }
        }
    }

    /// `you` is left out if only moves are new.
    fn tell(
        &self,
        feed: &mut Feed,
        you: Option<You>,
        news: &News,
        shared: &mut Shared,
        send: &mut dyn FnMut(ServerMessage),
    ) -> Option<()> {
        let (has_missed, is_new) = (!feed.is_current(), feed.you.is_none());
        let is_more_than_moves = you.is_some();
        let you_patch =
            you.and_then(|you| Patch::between(&feed.you.replace(you)?, feed.you.as_ref()?));
        let (you, seen) = (feed.you.as_ref()?, feed.seen.as_mut()?);
        (feed.tables_then, seen.has_asked) = (None, false);

        let is_stale = |id| has_missed || news.moved.contains(&id) || news.changed.contains(&id);
        let is_followed = |table: &&Table| match is_more_than_moves {
            true => self.is_followed(table, you, &seen.following),
            false => seen.has(table.id),
        };
        let view = |table: &Table| match seen.tables.iter().find(|it| it.id == table.id) {
            Some(known) if !is_stale(table.id) => known.clone(),
            _ => shared.tables.get(table.id, || table.view(news.now).into()),
        };
        let tables: Tables =
            self.state.seating.tables.iter().filter(is_followed).map(view).collect();
        let detail = match you.role {
            _ if seen.following.screen => Detail::Screen,
            Some(_) => Detail::Host,
            None => Detail::Guest,
        };
        let outlines = match is_more_than_moves || detail == Detail::Screen {
            true => shared.outlines.get(detail, || self.outlines(detail)),
            false => seen.outlines.clone(),
        };

        let old_room = seen.room.replace(news.room.clone());
        let old_outlines = replace(&mut seen.outlines, outlines.clone());
        let mut old_tables = replace(&mut seen.tables, tables);
        let Some(old_room) = old_room.filter(|_| !is_new) else {
            let tables = seen.tables.iter().map(|it| TableView::clone(it)).collect();
            let mut welcome =
                self.welcome(PROTOCOL_2, you.clone(), RoomView::clone(&news.room), tables);
            (welcome.outlines, seen.seq) = (Some(outlines.to_vec()), 0);
            send(ServerMessage::Welcome(welcome.into()));
            return None;
        };

        for old in &mut old_tables {
            let Some(new) = seen.tables.iter().find(|it| it.id == old.id).cloned() else {
                continue;
            };
            if let Some(played) = shared.moves.get(Same::of(old), || PlayedMove::between(old, &new))
            {
                send(ServerMessage::Played(PlayedMove { seq: seen.next_seq(), ..played }));
                *old = new;
            }
        }
        let is_kept = old_tables.iter().map(Same::of).eq(seen.tables.iter().map(Same::of));
        let changed = Changed {
            seq: 0,
            you: you_patch,
            room: (!Arc::ptr_eq(&old_room, &news.room))
                .then(|| {
                    shared
                        .room_patches
                        .get(Same::of(&old_room), || Patch::of_room(&old_room, &news.room))
                })
                .flatten(),
            outlines: shared.outline_patches.get((Same::of(&old_outlines), detail), || {
                Patch::of_outlines(&old_outlines, &outlines)
            }),
            tables: (!is_kept).then(|| {
                let both = [&old_tables, &seen.tables].map(|it| it.iter().map(Same::of).collect());
                shared.table_patches.get(both, || Patch::of_tables(&old_tables, &seen.tables))
            }),
        };
        if changed != Changed::default() {
            send(ServerMessage::Changes(Changed { seq: seen.next_seq(), ..changed }));
        }
        Some(())
    }

    fn is_followed(&self, table: &Table, you: &You, following: &Following) -> bool {
        let is_lent_a_device =
            || table.surface.is_screen() && self.state.seating.is_phoneless(table.seats);
        you.guest.is_some_and(|guest| table.side_of(guest).is_some())
            || following.tables.binary_search(&table.id).is_ok()
            || (following.screen && !table.is_live())
            || (you.role.is_some() && is_lent_a_device())
            || self.state.format.get().has_one_table()
    }

    pub(in crate::room) fn outlines(&self, detail: Detail) -> Arc<[Outline]> {
        self.state.seating.tables.iter().map(|table| table.outline(detail)).collect()
    }
}

/// Equals another only if they share their value, and keeps it alive so that no other gets its address.
struct Same<T: ?Sized>(Arc<T>);

impl<T: ?Sized> Same<T> {
    fn of(shared: &Arc<T>) -> Same<T> {
        Same(shared.clone())
    }
}

impl<T: ?Sized> PartialEq for Same<T> {
    fn eq(&self, other: &Same<T>) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

struct Memo<K, V>(Vec<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Memo<K, V> {
        Memo(Vec::new())
    }
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    fn get(&mut self, key: K, make: impl FnOnce() -> V) -> V {
        if let Some((_, known)) = self.0.iter().find(|(known, _)| *known == key) {
            return known.clone();
        }
        let value = make();
        self.0.push((key, value.clone()));
        value
    }
}
