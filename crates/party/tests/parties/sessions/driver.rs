//! All that a session needs around it, with no socket, database or clock.

use std::collections::BTreeMap;

use serde_json::json;
use tostadas_party::*;

use crate::support::{Client, Disk, host_key, token};

pub struct Driver {
    pub session: Session,
    pub now: Millis,
    pub disk: Disk,
    pub phones: BTreeMap<ConnectionId, Client>,
    /// Asked of the engine, and not yet answered.
    pub bot_turns: Vec<BotTurn>,
    opened: u64,
}

impl Driver {
    pub fn new() -> Driver {
        let room = Room::new("KZRMT".parse().unwrap(), &host_key(), 1, Default::default(), 0);
        let (disk, phones, bot_turns) = Default::default();
        Driver { session: Session::new(room), now: 0, disk, phones, bot_turns, opened: 0 }
    }

    pub fn say(&mut self, from: ConnectionId, text: &str) -> Receipt {
        self.session.receive(from, Request::read(text), self.now)
    }

    /// Greets the room with this token. The first token's guest is the host.
    pub fn hello(&mut self, number: u8) -> ConnectionId {
        self.opened += 1;
        let (id, host_key) = (ConnectionId(self.opened), (number == 1).then(host_key));
        let hello =
            json!({"type": "hello", "protocol": 1, "token": token(number), "host_key": host_key});
        assert_eq!(self.say(id, &hello.to_string()), Receipt::Greeted);
        id
    }

    /// Sends a command that must be obeyed.
    pub fn send(&mut self, from: ConnectionId, command: Command) {
        let text = json!({"type": "command", "id": 1, "command": command}).to_string();
        assert_eq!(self.say(from, &text), Receipt::Done, "{text}");
        self.flush();
    }

    /// Stores and sends the output. Gives each message as `CONNECTION TYPE`.
    pub fn flush(&mut self) -> Vec<String> {
        let Output { writes, deliveries, bot_turns, .. } = self.session.take_output(self.now);
        self.disk.commit(writes);
        self.bot_turns.extend(bot_turns);
        let mut sent = Vec::new();
        for delivery in deliveries {
            let wire = serde_json::to_value(&delivery.message).unwrap();
            for to in delivery.to {
                sent.push(format!("{} {}", to.0, wire["type"].as_str().unwrap()));
                match serde_json::from_value(wire.clone()).unwrap() {
                    ServerMessage::Welcome(all) => drop(self.phones.insert(to, Client::new(*all))),
                    ServerMessage::Bye { .. } => drop(self.phones.remove(&to)),
                    message => drop(self.phones.entry(to).and_modify(|it| it.hear(message))),
                }
            }
        }
        sent
    }

    /// Lets time pass, waking the session only when it has asked to be woken.
    pub fn wait(&mut self, millis: Millis) {
        let until = self.now + millis;
        while let Some(deadline) = self.session.next_deadline().filter(|&due| due <= until) {
            self.now = self.now.max(deadline);
            self.session.tick(self.now);
            self.flush();
        }
        self.now = until;
    }

    /// Forgets all that is not on the disk.
    pub fn restart(&mut self) {
        self.session = Session::new(self.disk.restore(Default::default(), self.now).unwrap());
        (self.phones, self.bot_turns) = Default::default();
    }

    /// What any phone shows.
    pub fn shown(&self) -> &Client {
        self.phones.values().next().unwrap()
    }
}
