//! Protocol 2: each connection gets the difference between what it has seen and what it should see.
//!
//! Connections that have seen the same view share it, so each difference is worked out only once.

use std::mem::take;
use std::sync::Arc;

use super::Feed;
use super::memo::{Memo, Same};
use crate::protocol::Detail;
use crate::room::changes::News;
use crate::room::{Changes, Room};
use crate::table::Table;
use crate::{
    Changed, Following, Outline, PROTOCOL_2, Patch, PlayedMove, RoomView, ServerMessage, TableId,
    TableView, Welcome, You,
};

/// What a connection asks for, and what its messages add up to.
#[derive(Clone, Debug, Default)]
pub(super) struct Follower {
    following: Following,
    /// Whether it has asked for other tables since it was last told anything.
    has_asked: bool,
    seq: u32,
    seen: Option<Sight>,
}

/// The parts of a `welcome` that connections can have in common.
#[derive(Clone, Debug)]
struct Sight {
    room: Arc<RoomView>,
    outlines: Arc<[Outline]>,
    tables: Vec<Arc<TableView>>,
}

/// The work that connections share while one piece of news is told.
#[derive(Default)]
struct Shared {
    tables: Memo<TableId, Arc<TableView>>,
    outlines: Memo<Detail, Arc<[Outline]>>,
    moves: Memo<Same<TableView>, Option<PlayedMove>>,
    room_patches: Memo<Same<RoomView>, Option<Patch>>,
    outline_patches: Memo<[Same<[Outline]>; 2], Option<Patch>>,
    table_patches: Memo<[Vec<Same<TableView>>; 2], Patch>,
}

impl Room {
    pub(in crate::room) fn send_patches(&mut self, news: &News, changes: &mut Changes) {
        let mut shared = Shared::default();
        for index in 0..self.connections.len() {
            let connection = &self.connections[index];
            let (id, feed) = (connection.id, &connection.feed);
            let Some(follower) = feed.follower.as_ref().filter(|_| !feed.is_behind) else {
                continue;
            };
            let (you, sight) = if feed.is_outdated(news) || follower.has_asked {
                let you = self.you(connection);
                let known = follower.seen.as_ref().filter(|_| feed.is_current());
                let sight = self.sight(&you, &follower.following, known, news, &mut shared);
                (Some(you), Some(sight))
            } else {
                (None, self.sight_after_moves(follower, news, &mut shared))
            };
            let Some(sight) = sight else { continue };
            let Feed { you: told, follower: Some(follower), tables_then, .. } =
                &mut self.connections[index].feed
            else {
                continue;
            };
            (*tables_then, follower.has_asked) = (None, false);
            let mut send = |message| changes.send(vec![id], message);
            match (told.as_ref(), you.as_ref()) {
                (None, Some(you)) => {
                    (*told, follower.seq, follower.seen) =
                        (Some(you.clone()), 0, Some(sight.clone()));
                    send(ServerMessage::Welcome(self.welcome_to(you.clone(), &sight).into()));
                }
                (old, new) => {
                    let patch = old.zip(new).and_then(|(old, new)| Patch::between(old, new));
                    follower.show(sight, patch, &mut shared, send);
                    *told = you.or(take(told));
                }
            }
        }
    }

    /// What a connection should see now. Tables that it knows as they are keep their views.
    fn sight(
        &self,
        you: &You,
        following: &Following,
        known: Option<&Sight>,
        news: &News,
        shared: &mut Shared,
    ) -> Sight {
        let seating = &self.state.seating;
        let is_followed = |table: &&Table| {
            news.room.party.one_table
                || you.guest.is_some_and(|guest| table.side_of(guest).is_some())
                || following.tables.binary_search(&table.id).is_ok()
                || (following.screen && !table.is_live())
                || (you.role.is_some()
                    && table.surface.is_screen()
                    && seating.is_phoneless(table.seats))
        };
        let view = |table: &Table| match known.and_then(|known| known.table(table.id)) {
            Some(view) if !news.touches(table.id) => view.clone(),
            _ => shared.view(table, news),
        };
        let tables = seating.tables.iter().filter(is_followed).map(view).collect();
        let detail = match you.role {
            _ if following.screen => Detail::Screen,
            Some(_) => Detail::Host,
            None => Detail::Guest,
        };
        let outlines = shared.outlines.get(detail, || self.outlines(detail));
        Sight { room: news.room.clone(), outlines, tables }
    }

    /// The same when only moves are new, or nothing if it sees none of them.
    fn sight_after_moves(
        &self,
        follower: &Follower,
        news: &News,
        shared: &mut Shared,
    ) -> Option<Sight> {
        let is_screen = follower.following.screen;
        news.moved.iter().find(|&&table| is_screen || follower.has(table))?;
        let mut sight = follower.seen.clone()?;
        for view in sight.tables.iter_mut().filter(|view| news.touches(view.id)) {
            *view = shared.view(self.state.seating.table(view.id)?, news);
        }
        if is_screen {
            sight.outlines = shared.outlines.get(Detail::Screen, || self.outlines(Detail::Screen));
        }
        Some(sight)
    }

    fn welcome_to(&self, you: You, sight: &Sight) -> Welcome {
        let tables = sight.tables.iter().map(|view| TableView::clone(view)).collect();
        let welcome = self.welcome(PROTOCOL_2, you, RoomView::clone(&sight.room), tables);
        Welcome { outlines: Some(sight.outlines.to_vec()), ..welcome }
    }

    pub(in crate::room) fn outlines(&self, detail: Detail) -> Arc<[Outline]> {
        self.state.seating.tables.iter().map(|table| table.outline(detail)).collect()
    }
}

impl Follower {
    pub fn follow(&mut self, mut following: Following) {
        following.tables.sort_unstable();
        (self.following, self.has_asked) = (following, true);
    }

    pub fn has(&self, table: TableId) -> bool {
        self.seen.as_ref().is_some_and(|seen| seen.table(table).is_some())
    }

    /// Sends each move that it can as `played`, and all else as one `changes`.
    fn show(
        &mut self,
        new: Sight,
        you: Option<Patch>,
        shared: &mut Shared,
        mut send: impl FnMut(ServerMessage),
    ) {
        let Some(mut old) = self.seen.take() else { return };
        for before in &mut old.tables {
            if let Some(after) = new.table(before.id).filter(|after| !Arc::ptr_eq(before, after))
                && let Some(played) =
                    shared.moves.get(Same::of(before), || PlayedMove::between(before, after))
            {
                (self.seq, *before) = (self.seq + 1, after.clone());
                send(ServerMessage::Played(PlayedMove { seq: self.seq, ..played }));
            }
        }
        let changed = Changed { you, ..shared.patches(&old, &new) };
        if changed != Changed::default() {
            self.seq += 1;
            send(ServerMessage::Changes(Changed { seq: self.seq, ..changed }));
        }
        self.seen = Some(new);
    }
}

impl Sight {
    fn table(&self, id: TableId) -> Option<&Arc<TableView>> {
        self.tables.iter().find(|view| view.id == id)
    }
}

impl Shared {
    fn view(&mut self, table: &Table, news: &News) -> Arc<TableView> {
        self.tables.get(table.id, || table.view(news.now).into())
    }

    fn patches(&mut self, old: &Sight, new: &Sight) -> Changed {
        let mut changed = Changed::default();
        if !Arc::ptr_eq(&old.room, &new.room) {
            let patch = || Patch::of_room(&old.room, &new.room);
            changed.room = self.room_patches.get(Same::of(&old.room), patch);
        }
        if !Arc::ptr_eq(&old.outlines, &new.outlines) {
            let patch = || Patch::of_outlines(&old.outlines, &new.outlines);
            changed.outlines =
                self.outline_patches.get([old, new].map(|it| Same::of(&it.outlines)), patch);
        }
        if !old.tables.iter().map(Arc::as_ptr).eq(new.tables.iter().map(Arc::as_ptr)) {
            let both = [old, new].map(|it| it.tables.iter().map(Same::of).collect());
            changed.tables =
                Some(self.table_patches.get(both, || Patch::of_tables(&old.tables, &new.tables)));
        }
        changed
    }
}
