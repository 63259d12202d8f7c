//! Protocol 2: each connection gets the difference between what it has seen and what it should see.
//!
//! Connections that have seen the same view share it, so each difference is worked out only once.

use std::mem::{replace, take};
use std::sync::Arc;

use super::Feed;
use super::memo::{Memo, Same};
use crate::protocol::Detail;
use crate::room::changes::News;
use crate::room::connections::Connection;
use crate::room::{Changes, Room};
use crate::table::Table;
use crate::{
    Changed, Following, Millis, Outline, PROTOCOL_2, Patch, PlayedMove, RoomView, ServerMessage,
    TableId, TableView, Welcome, You,
};

/// Once bystanders have been told of a change, they hear of the next only after this long for each
/// connection. That merges a rush of joins or results, each of which costs a packet a phone.
const PAUSE_EACH: Millis = 5;

/// What a connection asks for, and what its messages add up to.
#[derive(Clone, Debug, Default)]
pub(super) struct Follower {
    following: Following,
    /// Whether it has asked for anything since, and so must be brought up to date at once.
    pub has_asked: bool,
    /// Whether news of others waits for the next broadcast.
    pub is_owed: bool,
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
    table_patches: Memo<(Option<Same<TableView>>, Same<TableView>), String>,
}

impl Room {
    pub(in crate::room) fn send_patches(&mut self, news: &News, changes: &mut Changes) {
        let mut shared = Shared::default();
        let is_too_soon = news.now < self.published.next_broadcast;
        for index in 0..self.connections.len() {
            let Some((you, sight)) = self.look(&self.connections[index], news, &mut shared) else {
                continue;
            };
            let pause = PAUSE_EACH * self.connections.len() as Millis;
            let Connection { id, feed, .. } = &mut self.connections[index];
            let (id, was_behind) = (*id, feed.missed.take().is_some());
            let Some(follower) = &mut feed.follower else { continue };
            let has_asked = take(&mut follower.has_asked);
            let mut send = |message| changes.send(vec![id], message);
            let Some(told) = &mut feed.you else {
                (follower.seq, follower.is_owed, follower.seen) = (0, false, Some(sight.clone()));
                feed.you.clone_from(&you);
                you.into_iter().for_each(|you| send(self.welcome_to(you, &sight)));
                continue;
            };
            let you = you.and_then(|you| Patch::between(&replace(told, you), told));
            let has_own_news = follower.seen.as_ref().is_none_or(|it| !it.has_tables_of(&sight));
            let is_bystander = !(has_own_news || has_asked || was_behind || you.is_some());
            follower.is_owed = is_bystander && is_too_soon;
            if follower.is_owed {
                continue;
            }
            let has_changed = follower.show(sight, you, &mut shared, send);
            if has_changed && is_bystander {
                self.published.next_broadcast = news.now + pause;
            }
        }
    }

    /// When those who have been kept waiting must be told.
    pub(crate) fn broadcast_deadline(&self) -> Option<Millis> {
        let is_owed =
            |feed: &Feed| !feed.is_behind && feed.follower.as_ref().is_some_and(|it| it.is_owed);
        self.connections.iter().any(|it| is_owed(&it.feed)).then_some(self.published.next_broadcast)
    }

    /// What a connection should see, unless that is known to be what it has. If only moves are new,
    /// `You` is left out.
    fn look(
        &self,
        connection: &Connection,
        news: &News,
        shared: &mut Shared,
    ) -> Option<(Option<You>, Sight)> {
        let feed = &connection.feed;
        let follower = feed.follower.as_ref().filter(|_| !feed.is_behind)?;
        if !(feed.is_outdated(news) || follower.has_asked || follower.is_owed) {
            return Some((None, self.sight_after_moves(follower, news, shared)?));
        }
        let (you, known) =
            (self.you(connection), follower.seen.as_ref().filter(|_| feed.is_current()));
        let sight = self.sight(&you, &follower.following, known, news, shared);
        Some((Some(you), sight))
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

    fn welcome_to(&self, you: You, sight: &Sight) -> ServerMessage {
        let tables = sight.tables.iter().map(|view| TableView::clone(view)).collect();
        let welcome = self.welcome(PROTOCOL_2, you, RoomView::clone(&sight.room), tables);
        ServerMessage::Welcome(
            Welcome { outlines: Some(sight.outlines.to_vec()), ..welcome }.into(),
        )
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

    /// Sends each move that it can as `played`, and all else as one `changes`. Says whether there
    /// was such a rest.
    fn show(
        &mut self,
        new: Sight,
        you: Option<Patch>,
        shared: &mut Shared,
        mut send: impl FnMut(ServerMessage),
    ) -> bool {
        let Some(mut old) = self.seen.take() else { return false };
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
        let has_changed = changed != Changed::default();
        if has_changed {
            self.seq += 1;
            send(ServerMessage::Changes(Changed { seq: self.seq, ..changed }));
        }
        self.seen = Some(new);
        has_changed
    }
}

impl Sight {
    fn has_tables_of(&self, other: &Sight) -> bool {
        self.tables.iter().map(Arc::as_ptr).eq(other.tables.iter().map(Arc::as_ptr))
    }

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
        if !old.has_tables_of(new) {
            changed.tables = Some(Patch::of_tables(&old.tables, &new.tables, |old, new| {
                let patch = || Patch::of_table(old.map(|old| &**old), new);
                self.table_patches.get((old.map(Same::of), Same::of(new)), patch)
            }));
        }
        changed
    }
}
