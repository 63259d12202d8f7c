//! Protocol 1: everybody gets the whole of each part that has changed.

use crate::room::changes::News;
use crate::room::{Changes, Room};
use crate::{CrowdView, FormatView, Millis, PROTOCOL, RoomView, ServerMessage, TableView, Update};

impl Room {
    pub(in crate::room) fn send_updates(&mut self, news: &News, changes: &mut Changes) {
        if news.is_room_new || !news.changed.is_empty() || !news.closed.is_empty() {
            let current = self
                .connections
                .iter()
                .filter(|it| it.feed.speaks_protocol_1() && it.feed.is_current());
            let current: Vec<_> = current.map(|it| it.id).collect();
            if !current.is_empty() {
                changes.send(current, ServerMessage::Update(self.update(news).into()));
            }
        }
        for index in 0..self.connections.len() {
            let feed = &self.connections[index].feed;
            if feed.speaks_protocol_1() && !feed.is_behind && feed.is_outdated(news) {
                self.bring_up_to_date(index, news, changes);
            }
        }
    }

    fn update(&self, news: &News) -> Update {
        let tables = self.state.seating.tables.iter().filter(|it| news.changed.contains(&it.id));
        Update {
            room: news.is_room_new.then(|| for_protocol_1(&news.room)),
            tables: tables.map(|table| table.view(news.now)).collect(),
            closed: news.closed.clone(),
        }
    }

    /// Welcomes a connection that is new, gives one that was behind all that it has missed, and
    /// tells it if it has become something else.
    fn bring_up_to_date(&mut self, index: usize, news: &News, changes: &mut Changes) {
        let you = self.you(&self.connections[index]);
        let (id, feed) = (self.connections[index].id, &mut self.connections[index].feed);
        let (told, missed) = (feed.you.replace(you.clone()), feed.missed.take());
        let room = || for_protocol_1(&news.room);
        let Some(told) = told else {
            let welcome = self.welcome(PROTOCOL, you, room(), self.table_views(news.now));
            return changes.send(vec![id], ServerMessage::Welcome(welcome.into()));
        };
        if let Some(missed) = missed.filter(|missed| missed.room || !missed.tables.is_empty()) {
            let mut update = Update { room: missed.room.then(room), ..Update::default() };
            for id in missed.tables {
                match self.state.seating.table(id) {
                    Some(table) => update.tables.push(table.view(news.now)),
                    None => update.closed.push(id),
                }
            }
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

/// Its first clients stop at a format or a tie-break that they do not know. Shown teams as the room
/// against a bot, they vote whenever there is a poll, which is right for either team.
fn for_protocol_1(room: &RoomView) -> RoomView {
    let mut room = room.clone();
    if let (FormatView::Teams(_), Some(score)) = (&room.format, room.party.score) {
        room.format = FormatView::Crowd(CrowdView::of(score));
        room.party.tie_breaks.clear();
        room.party.standings.iter_mut().for_each(|it| it.tie_breaks.clear());
    }
    room
}
