//! Protocol 1: everybody gets the whole of each part that has changed.

use crate::room::changes::News;
use crate::room::{Changes, Room};
use crate::{Millis, PROTOCOL, RoomView, ServerMessage, TableView, Update};

impl Room {
    pub(in crate::room) fn send_updates(&mut self, news: &News, changes: &mut Changes) {
        if news.is_room_new || !news.changed.is_empty() || !news.closed.is_empty() {
            let current =
                self.connections.iter().filter(|it| it.feed.is_whole() && it.feed.is_current());
            let current: Vec<_> = current.map(|it| it.id).collect();
            if !current.is_empty() {
                changes.send(current, ServerMessage::Update(self.update(news).into()));
            }
        }
        for index in 0..self.connections.len() {
            let feed = &self.connections[index].feed;
            if feed.is_whole() && !feed.is_behind && feed.is_outdated(news) {
                self.bring_up_to_date(index, news, changes);
            }
        }
    }

    fn update(&self, news: &News) -> Update {
        let tables = self.state.seating.tables.iter().filter(|it| news.changed.contains(&it.id));
        Update {
            room: news.is_room_new.then(|| RoomView::clone(&news.room)),
            tables: tables.map(|table| table.view(news.now)).collect(),
            closed: news.closed.clone(),
        }
    }

    /// Welcomes a connection that is new, gives one that was behind all that it has missed, and
    /// tells it if it has become something else.
    fn bring_up_to_date(&mut self, index: usize, news: &News, changes: &mut Changes) {
        let you = self.you(&self.connections[index]);
        let (id, feed) = (self.connections[index].id, &mut self.connections[index].feed);
        let (told, tables_then) = (feed.you.replace(you.clone()), feed.tables_then.take());
        let whole = || (RoomView::clone(&news.room), self.table_views(news.now));
        let Some(told) = told else {
            let (room, tables) = whole();
            let welcome = self.welcome(PROTOCOL, you, room, tables);
            return changes.send(vec![id], ServerMessage::Welcome(welcome.into()));
        };
        if let Some(mut closed) = tables_then {
            let (room, tables) = whole();
            closed.retain(|&id| self.state.seating.table(id).is_none());
            let update = Update { room: Some(room), tables, closed };
            changes.send(vec![id], ServerMessage::Update(update.into()));
        }
        if told != you {
            changes.send(vec![id], ServerMessage::You(you));
        }
    }

    pub(in crate::room) fn table_views(&self, now: Millis) -> Vec<TableView> {
        self.state.seating.tables.iter().map(|table| table.view(now)).collect()
    }
}
