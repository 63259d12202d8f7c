//! Rooms for two, and the line that makes them for strangers.

mod dropouts;
mod friends;
mod line;
mod strangers;

use tostadas_party::*;

use crate::support::*;

impl Party {
    fn pair(&self) -> Pair {
        self.look().room.pair.unwrap()
    }

    fn names(&self) -> Vec<String> {
        self.look().room.guests.into_iter().map(|guest| guest.name).collect()
    }
}

fn seek(device: u8, rating: i32) -> Seek {
    Seek { device: token(device), rating: Some(rating), waited: 0 }
}

fn strangers_room(seed: u64) -> Party {
    let mut party = Party::new();
    let room = Room::new(party.room.code(), &host_key(), seed, party.venue.clone(), party.now);
    party.room = room.for_strangers([&token(1), &token(2)], party.now);
    party.publish();
    party
}
