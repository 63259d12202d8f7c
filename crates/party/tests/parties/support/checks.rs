//! What must hold of any room at any moment.

use std::collections::BTreeSet;

use super::{Client, Party};

impl Party {
    /// Checks that every client and the disk have kept up with the room, that no guest or
    /// paper board is at two tables, and that no two guests look alike.
    /// Returns what a screen opened now would show.
    pub fn check(&self) -> Client {
        let truth = self.look();
        let tables = timeless(&truth);
        for client in self.clients.values() {
            assert_eq!((&client.room, &timeless(client)), (&truth.room, &tables));
        }
        let stored = Client::peek(self.restored().unwrap(), self.now);
        assert_eq!(stored.room.party, truth.room.party);
        let live = truth.tables.iter().filter(|table| table.ending.is_none());
        let seated: Vec<_> = live.flat_map(|it| [it.players.x, it.players.o]).collect();
        assert_eq!(BTreeSet::from_iter(&seated).len(), seated.len());
        let papers: Vec<_> = truth.tables.iter().filter_map(|table| table.paper).collect();
        assert_eq!(BTreeSet::from_iter(&papers).len(), papers.len());
        let present = truth.room.guests.iter().filter(|guest| guest.departure.is_none());
        let characters: Vec<_> = present.map(|guest| guest.character.number()).collect();
        assert_eq!(BTreeSet::from_iter(&characters).len(), characters.len());
        truth
    }
}

/// The tables without their timers' readings, which depend on when they were sent.
fn timeless(screen: &Client) -> serde_json::Value {
    fn blank(value: &mut serde_json::Value) {
        if let Some(fields) = value.as_object_mut() {
            fields.retain(|name, _| name != "left" && name != "free");
            fields.values_mut().for_each(blank);
        }
    }
    let mut tables = serde_json::to_value(&screen.tables).unwrap();
    tables.as_array_mut().unwrap().iter_mut().for_each(blank);
    tables
}
