//! A client as `docs/protocol.md` describes one.

use tostadas_party::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Client {
    pub you: You,
    pub room: RoomView,
    pub tables: Vec<TableView>,
}

impl Client {
    pub fn new(welcome: Welcome) -> Client {
        Client { you: welcome.you, room: welcome.room, tables: welcome.tables }
    }

    /// A screen on a copy of a room, so that looking changes nothing.
    pub fn peek(mut room: Room, now: Millis) -> Client {
        let screen = ConnectionId(u64::MAX);
        room.connect(screen, Credentials::default(), now).unwrap();
        let mut deliveries = room.take_changes(now).deliveries.into_iter();
        match deliveries.rfind(|it| it.to == [screen]).unwrap().message {
            ServerMessage::Welcome(welcome) => Client::new(*welcome),
            other => panic!("not a welcome: {other:?}"),
        }
    }

    pub fn hear(&mut self, message: ServerMessage) {
        match message {
            ServerMessage::You(you) => self.you = you,
            ServerMessage::Update(update) => {
                let Update { room, tables, closed, .. } = *update;
                if let Some(room) = room {
                    self.room = room;
                }
                let is_replaced = |id| tables.iter().any(|table| table.id == id);
                self.tables.retain(|table| !closed.contains(&table.id) && !is_replaced(table.id));
                self.tables.extend(tables);
                self.tables.sort_by_key(|table| table.id);
            }
            ServerMessage::Moved(moved) => {
                let table = self.tables.iter_mut().find(|it| it.id == moved.table).unwrap();
                table.plies.push(moved.ply);
                (table.at, table.view) = (moved.at, moved.view);
                (table.clock, table.offer) = (moved.clock, None);
                (table.pace, table.tension) = (moved.pace, moved.tension);
            }
            _ => {}
        }
    }
}
