//! A session with phones of both protocols around it, which know only what they have been sent.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tostadas_party::*;

use super::{Client, Mirror, host_key, join, token};

/// A client of either protocol.
#[derive(Clone, Default)]
pub struct Phone {
    pub mirror: Mirror,
    of_protocol_1: Option<Client>,
    pub is_behind: bool,
    pub heard: Vec<Value>,
    /// When each table's times were last sent.
    times: BTreeMap<String, Millis>,
}

impl Phone {
    fn hear_of_protocol_2(&mut self, message: &Value, now: Millis) {
        self.mirror.hear(message);
        let mut tables = self.mirror.view["tables"].as_array().into_iter().flatten();
        for entry in message["tables"].as_array().into_iter().flatten() {
            let run = entry.as_array().map_or(&[][..], Vec::as_slice);
            for table in tables.by_ref().take(entry[1].as_u64().unwrap_or(1) as usize) {
                self.times.extend((run.len() != 2).then(|| (table["id"].to_string(), now)));
            }
        }
        if message["type"] == "played" {
            self.times.insert(message["table"].to_string(), now);
        }
    }
}

#[derive(Clone)]
pub struct Audience {
    pub session: Session,
    pub now: Millis,
    pub phones: BTreeMap<ConnectionId, Phone>,
    opened: u64,
}

impl Audience {
    /// Guest N has connection N, and the first is the host.
    pub fn of(guests: u8, protocol: impl Fn(u8) -> u32) -> Audience {
        let room = Room::new("KZRMT".parse().unwrap(), &host_key(), 1, Default::default(), 0);
        let mut audience =
            Audience { session: Session::new(room), now: 0, phones: BTreeMap::new(), opened: 0 };
        for number in 1..=guests {
            let hello = json!({ "token": token(number), "host_key": (number == 1).then(host_key) });
            let id = audience.hello(protocol(number), hello);
            audience.send(id, join(&format!("Guest {number}")));
        }
        audience.flush();
        audience
    }

    pub fn hello(&mut self, protocol: u32, mut hello: Value) -> ConnectionId {
        (hello["type"], hello["protocol"]) = (json!("hello"), json!(protocol));
        self.open(&hello.to_string()).unwrap()
    }

    /// Opens a connection with this first message. It stays only if that is a greeting.
    pub fn open(&mut self, text: &str) -> Option<ConnectionId> {
        self.opened += 1;
        let id = ConnectionId(self.opened);
        let is_greeted = self.say(id, text) == Receipt::Greeted;
        self.phones.extend(is_greeted.then(|| (id, Phone::default())));
        is_greeted.then_some(id)
    }

    pub fn close(&mut self, id: ConnectionId) {
        self.phones.remove(&id);
        self.session.disconnect(id, self.now);
    }

    pub fn set_behind(&mut self, id: ConnectionId, is_behind: bool) {
        self.flush();
        self.phones.entry(id).and_modify(|phone| phone.is_behind = is_behind);
        self.session.set_behind(id, is_behind);
    }

    pub fn wait(&mut self, millis: Millis) {
        self.flush();
        self.now += millis;
        self.session.tick(self.now);
    }

    pub fn say(&mut self, from: ConnectionId, message: impl ToString) -> Receipt {
        self.session.receive(from, Request::read(&message.to_string()), self.now)
    }

    pub fn send(&mut self, from: ConnectionId, command: Command) -> Receipt {
        self.say(from, json!({ "type": "command", "id": 1, "command": command }))
    }

    /// Sends all that there is to send, and waits until bystanders have been told too.
    pub fn flush(&mut self) {
        self.deliver();
        if let Some(deadline) = self.session.next_deadline().filter(|&it| it < self.now + 200) {
            self.now = self.now.max(deadline);
            self.session.tick(self.now);
            self.flush();
        }
    }

    pub fn deliver(&mut self) {
        for Delivery { to, message, .. } in self.session.take_output(self.now).deliveries {
            let wire: Value =
                serde_json::from_str(&serde_json::to_string(&message).unwrap()).unwrap();
            for id in to {
                let Some(phone) = self.phones.get_mut(&id) else { continue };
                assert!(!phone.is_behind || wire["type"] == "bye", "{wire}");
                phone.heard.push(wire.clone());
                // It echoes any number as its id, which only the client that sent that can read.
                if wire["type"] == "answer" {
                    continue;
                }
                match (serde_json::from_value(wire.clone()).unwrap(), &mut phone.of_protocol_1) {
                    (ServerMessage::Bye { .. }, _) => drop(self.phones.remove(&id)),
                    (ServerMessage::Welcome(all), client) if all.protocol == 1 => {
                        *client = Some(Client::new(*all));
                    }
                    (message, Some(client)) => client.hear(message),
                    (_, None) => phone.hear_of_protocol_2(&wire, self.now),
                }
            }
        }
    }

    pub fn truth(&self) -> Client {
        Client::peek(self.session.room().clone(), self.now)
    }

    /// Each phone that keeps up knows just what a fresh one would be told.
    pub fn check(&self) {
        let truth = self.truth();
        let moments = |client: &Client| {
            Vec::from_iter(client.tables.iter().map(|it| (it.id, it.at, it.ending)))
        };
        for (&id, phone) in self.phones.iter().filter(|(_, it)| !it.is_behind) {
            if let Some(client) = &phone.of_protocol_1 {
                assert_eq!((&client.room, moments(client)), (&truth.room, moments(&truth)));
                continue;
            }
            let mut copy = self.session.clone();
            copy.receive(id, ClientMessage::Refresh.into(), self.now);
            let mut fresh = Mirror::default();
            fresh.hear(&json!(copy.take_output(self.now).deliveries.pop().unwrap().message));
            let heard = |table: &Value| phone.times[&table.to_string()];
            assert_eq!(
                with_deadlines(phone.mirror.view.clone(), heard),
                with_deadlines(fresh.view.clone(), |_| self.now)
            );
            // Protocol 1 is shown teams as another format.
            if fresh.view["room"]["format"]["kind"] != "teams" {
                assert_eq!(fresh.view["room"], json!(truth.room));
            }
        }
    }
}

/// A view whose running clocks and timers say when they run out, given when each table was heard of.
fn with_deadlines(mut view: Value, heard: impl Fn(&Value) -> Millis) -> Value {
    for table in view["tables"].as_array_mut().unwrap() {
        let heard = heard(&table["id"]);
        let timers = ["/pace/call", "/pace/hold", "/pace/limit", "/pace/rest", "/poll/countdown"];
        for timer in timers {
            if let Some(timer) = table.pointer_mut(timer).filter(|it| it["running"] == true) {
                timer["left"] = json!(heard + timer["left"].as_u64().unwrap());
            }
        }
        if let Some(side) = table["clock"]["running"].as_str().map(str::to_owned) {
            let clock = &mut table["clock"];
            let time =
                clock["free"].take().as_u64().unwrap() + clock["left"][&side].as_u64().unwrap();
            clock["left"][&side] = json!(heard + time);
        }
    }
    view
}
