//! A room with a pretend server around it: storage, a clock, and clients that know only what
//! they have been sent.

mod audience;
mod checks;
mod client;
mod mirror;
mod phoneless;
mod tables;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use audience::Audience;
pub use client::Client;
use mirror::Mirror;
pub use phoneless::{acting_for, add, boards};
pub use tables::REST;
use tostadas_party::*;

pub const HOUR: Millis = 3_600_000;
/// X wins with the square b2, d2, b4, d4.
pub const X_WINS: &str = "b2 a1 d2 a2 b4 e5 d4";

pub fn token(number: u8) -> Token {
    Token::from_random([number; 16])
}

pub fn host_key() -> Token {
    token(255)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Disk {
    pub state: String,
    pub games: BTreeMap<GameId, Progress>,
    pub history: Vec<FinishedGame>,
}

impl Disk {
    pub fn commit(&mut self, writes: Vec<Write>) {
        for write in writes {
            match write {
                Write::State(state) => self.state = state,
                Write::Step(step) => self.games.entry(step.game).or_default().apply(step),
                Write::Finished(game) => self.history.push(*game),
            }
        }
    }

    pub fn restore(&self, venue: Arc<Venue>, now: Millis) -> Result<Room, RestoreError> {
        let progress = |game| Ok(self.games.get(&game).cloned().unwrap_or_default());
        Room::restore(&self.state, progress, venue, now)
    }
}

#[derive(Clone)]
pub struct Party {
    pub room: Room,
    pub venue: Arc<Venue>,
    pub now: Millis,
    pub disk: Disk,
    pub clients: BTreeMap<ConnectionId, Client>,
    /// What the last call changed.
    pub last: Changes,
    opened: u64,
}

impl Party {
    pub fn new() -> Party {
        Party::at(Venue::default())
    }

    /// A room that waits for its host's `begin`.
    pub fn gathering() -> Party {
        let mut party = Party::new();
        party.room = party.room.clone().gathering();
        party
    }

    pub fn at(venue: Venue) -> Party {
        let (venue, now) = (Arc::new(venue), 1_800_000_000_000);
        let room = Room::new("KZRMT".parse().unwrap(), &host_key(), 1, venue.clone(), now);
        let (disk, clients, last) = Default::default();
        let mut party = Party { room, venue, now, disk, clients, last, opened: 0 };
        party.publish();
        party
    }

    /// Ana, who is the host and has token 1, and Ben, who has token 2, before their first move in
    /// a series that a third guest does not end.
    pub fn of_two() -> (Party, ConnectionId, ConnectionId) {
        let mut party = Party::new();
        let ana = party.open_as_host(Some(1));
        party.start(ana, Plan::Series).unwrap();
        party.send(ana, join("Ana")).unwrap();
        let ben = party.join(2, "Ben");
        (party, ana, ben)
    }

    pub fn connect(&mut self, credentials: Credentials) -> Result<ConnectionId, Farewell> {
        self.opened += 1;
        let id = ConnectionId(self.opened);
        let result = self.room.connect(id, credentials, self.now);
        self.publish();
        result.map(|()| id)
    }

    pub fn open(&mut self, number: Option<u8>) -> ConnectionId {
        self.connect(Credentials { token: number.map(token), ..Credentials::default() }).unwrap()
    }

    pub fn open_as_host(&mut self, number: Option<u8>) -> ConnectionId {
        let (token, host_key) = (number.map(token), Some(host_key()));
        self.connect(Credentials { token, host_key, local: false }).unwrap()
    }

    pub fn join(&mut self, number: u8, name: &str) -> ConnectionId {
        let id = self.open(Some(number));
        self.send(id, join(name)).unwrap();
        id
    }

    /// So many strangers join and leave, one after another.
    pub fn come_and_go(&mut self, count: u8) {
        for number in 100..100 + count {
            let id = self.join(number, "Passer-by");
            self.send(id, Command::Leave).unwrap();
            self.close(id);
        }
    }

    pub fn close(&mut self, id: ConnectionId) {
        self.clients.remove(&id);
        self.room.disconnect(id, self.now);
        self.publish();
    }

    pub fn send(&mut self, from: ConnectionId, command: Command) -> Result<(), Refusal> {
        let result = self.room.command(from, command, self.now);
        self.publish();
        result
    }

    pub fn start(&mut self, host: ConnectionId, plan: Plan) -> Result<(), Refusal> {
        let party = self.clients[&host].room.party.number;
        self.send(host, Command::Start { party, plan, keep_rules: false })
    }

    /// Lets time pass, waking the room only when it has asked to be woken.
    pub fn wait(&mut self, millis: Millis) {
        let until = self.now + millis;
        while let Some(deadline) = self.room.next_deadline().filter(|&due| due <= until) {
            self.now = self.now.max(deadline);
            self.room.tick(self.now);
            self.publish();
            assert!(self.room.next_deadline().is_none_or(|next| next > self.now), "a stuck timer");
        }
        self.now = until;
    }

    /// Forgets all that is not on the disk.
    pub fn restart(&mut self) {
        self.clients.clear();
        self.room = self.restored().unwrap();
    }

    pub fn restored(&self) -> Result<Room, RestoreError> {
        self.disk.restore(self.venue.clone(), self.now)
    }

    pub fn publish(&mut self) {
        self.last = self.room.take_changes(self.now);
        self.disk.commit(self.last.writes.clone());
        for delivery in &self.last.deliveries {
            let wire = serde_json::to_string(&delivery.message).unwrap();
            let message: ServerMessage = serde_json::from_str(&wire).unwrap();
            for &to in &delivery.to {
                match message.clone() {
                    ServerMessage::Welcome(all) => drop(self.clients.insert(to, Client::new(*all))),
                    ServerMessage::Bye { .. } => drop(self.clients.remove(&to)),
                    message => self.clients.get_mut(&to).unwrap().hear(message),
                }
            }
        }
    }

    /// What a screen opened now would show.
    pub fn look(&self) -> Client {
        Client::peek(self.room.clone(), self.now)
    }

    pub fn you(&self, id: ConnectionId) -> &You {
        &self.clients[&id].you
    }

    pub fn guest(&self, id: ConnectionId) -> GuestId {
        self.you(id).guest.unwrap()
    }

    /// The first table.
    pub fn table(&self) -> TableView {
        self.look().tables.remove(0)
    }

    pub fn at_now(&self) -> At {
        self.table().at
    }

    pub fn series(&self) -> SeriesView {
        match self.look().room.format {
            FormatView::Series(series) => series,
            other => panic!("not a series: {other:?}"),
        }
    }

    /// Plays moves at the first table, each from the player whose choice it is.
    pub fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            let table = self.table();
            let chooser = Some(table.players[table.view.chooser]);
            let (&from, _) = self.clients.iter().find(|(_, it)| it.you.guest == chooser).unwrap();
            self.send(from, play(table.at, text)).unwrap();
        }
    }
}

pub fn join(name: &str) -> Command {
    Command::Join { name: name.into(), watching: false }
}

pub fn play(at: At, text: &str) -> Command {
    Command::Move { at, played: text.parse().unwrap() }
}

pub fn clock(seconds: u32, free_seconds: u32) -> Command {
    Command::SetClock { clock: Some(TimeControl { seconds, free_seconds }) }
}
