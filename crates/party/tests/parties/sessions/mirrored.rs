//! Protocol 2: a client that applies the changes always equals a fresh view, and is sent no more
//! than it needs.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde_json::{Value, json};
use tostadas_party::*;

use crate::disorder::invent;
use crate::support::{Client, Mirror, X_WINS, host_key, join, play, token};

/// A client of either protocol.
#[derive(Default)]
struct Phone {
    mirror: Mirror,
    of_protocol_1: Option<Client>,
    is_behind: bool,
    heard: Vec<Value>,
}

struct Evening {
    session: Session,
    now: Millis,
    phones: BTreeMap<ConnectionId, Phone>,
    opened: u64,
}

impl Evening {
    /// Guest N has connection N, and the first is the host.
    fn of(guests: u8, protocol: impl Fn(u8) -> u32) -> Evening {
        let room = Room::new("KZRMT".parse().unwrap(), &host_key(), 1, Default::default(), 0);
        let mut evening =
            Evening { session: Session::new(room), now: 0, phones: BTreeMap::new(), opened: 0 };
        for number in 1..=guests {
            let hello = json!({ "token": token(number), "host_key": (number == 1).then(host_key) });
            let id = evening.hello(protocol(number), hello);
            evening.send(id, join(&format!("Guest {number}")));
        }
        evening.flush();
        evening
    }

    fn hello(&mut self, protocol: u32, mut hello: Value) -> ConnectionId {
        self.opened += 1;
        (hello["type"], hello["protocol"]) = (json!("hello"), json!(protocol));
        let id = ConnectionId(self.opened);
        self.phones.insert(id, Phone::default());
        assert_eq!(self.say(id, hello), Receipt::Greeted);
        id
    }

    fn say(&mut self, from: ConnectionId, message: Value) -> Receipt {
        self.session.receive(from, Request::read(&message.to_string()), self.now)
    }

    fn send(&mut self, from: ConnectionId, command: Command) -> Receipt {
        self.say(from, json!({ "type": "command", "id": 1, "command": command }))
    }

    fn flush(&mut self) {
        for Delivery { to, message, .. } in self.session.take_output(self.now).deliveries {
            let wire: Value =
                serde_json::from_str(&serde_json::to_string(&message).unwrap()).unwrap();
            for id in to {
                let Some(phone) = self.phones.get_mut(&id) else { continue };
                assert!(!phone.is_behind || wire["type"] == "bye", "{wire}");
                phone.heard.push(wire.clone());
                match (serde_json::from_value(wire.clone()).unwrap(), &mut phone.of_protocol_1) {
                    (ServerMessage::Bye { .. }, _) => drop(self.phones.remove(&id)),
                    (ServerMessage::Welcome(all), client) if all.protocol == 1 => {
                        *client = Some(Client::new(*all));
                    }
                    (message, Some(client)) => client.hear(message),
                    (_, None) => phone.mirror.hear(&wire),
                }
            }
        }
    }

    /// The kinds of message that a connection has got since it was last asked.
    fn news_for(&mut self, id: u64) -> Vec<String> {
        self.flush();
        let heard = self.phones.get_mut(&ConnectionId(id)).unwrap().heard.drain(..);
        heard.map(|message| message["type"].as_str().unwrap().to_owned()).collect()
    }

    fn followed_by(&mut self, id: u64) -> Vec<u64> {
        self.flush();
        let tables = self.phones[&ConnectionId(id)].mirror.view["tables"].as_array().unwrap();
        tables.iter().map(|table| table["id"].as_u64().unwrap()).collect()
    }

    fn truth(&self) -> Client {
        Client::peek(self.session.room().clone(), self.now)
    }

    fn check(&self) {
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
            assert_eq!(stopped(&phone.mirror.view), stopped(&fresh.view));
            assert_eq!(fresh.view["room"], json!(truth.room));
            // A table that has just changed has exact times too.
            let last = phone.heard.last().filter(|it| it["type"] == "played");
            let table = |it: &Mirror| {
                it.view["tables"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .find(|it| Some(&it["id"]) == last.map(|it| &it["table"]))
                    .cloned()
            };
            assert_eq!(table(&phone.mirror), table(&fresh));
        }
    }

    /// A Swiss of eight whose four games have begun.
    fn swiss() -> Evening {
        let mut evening = Evening::of(8, |_| 2);
        let start =
            Command::Start { party: 1, plan: Plan::Swiss { rounds: None }, keep_rules: false };
        evening.send(ConnectionId(1), start);
        for table in evening.truth().tables {
            for guest in [table.players.x, table.players.o] {
                evening.send(ConnectionId(guest.0.into()), Command::Ready { game: table.at.game });
            }
        }
        (1..=8).for_each(|id| drop(evening.news_for(id)));
        evening
    }

    fn play(&mut self, table: usize, moves: &str) {
        for text in moves.split(' ') {
            let table = self.truth().tables.remove(table - 1);
            let chooser = ConnectionId(table.players[table.view.chooser].0.into());
            assert_eq!(self.send(chooser, play(table.at, text)), Receipt::Done);
            self.flush();
        }
    }
}

/// A view without the readings of the clocks and timers that run, which depend on when they were sent.
fn stopped(view: &Value) -> Value {
    match view {
        Value::Array(items) => items.iter().map(stopped).collect(),
        Value::Object(fields) => {
            let runs = fields.get("running").is_some_and(|it| *it != false && !it.is_null());
            let kept = fields
                .iter()
                .filter(|(name, _)| !(runs && ["left", "free"].contains(&name.as_str())));
            kept.map(|(name, field)| (name.clone(), stopped(field))).collect()
        }
        _ => view.clone(),
    }
}

fn any_following(rng: &mut Rng) -> Value {
    let tables = [rng.u8(1..5), rng.u8(1..9)];
    json!({ "tables": &tables[..rng.usize(..3)], "screen": rng.u8(..4) == 0 })
}

/// Does one of the things that can happen to a room.
fn stir(evening: &mut Evening, rng: &mut Rng) {
    let id = *rng.choice(evening.phones.keys()).unwrap();
    let speaks_2 = !evening.phones[&id].mirror.view.is_null();
    match rng.u32(..100) {
        0..2 => {
            let (number, protocol) = (rng.u8(1..=9), rng.u32(1..=5).min(2));
            let host_key = (number == 1).then(host_key);
            evening.hello(protocol, json!({ "token": token(number), "host_key": host_key, "follow": any_following(rng) }));
        }
        2..4 if evening.phones.len() > 7 => {
            evening.phones.remove(&id);
            evening.session.disconnect(id, evening.now);
        }
        4..8 if speaks_2 => {
            let mut follow = any_following(rng);
            follow["type"] = json!("follow");
            evening.say(id, follow);
        }
        8 if speaks_2 => _ = evening.say(id, json!({ "type": "refresh" })),
        9..16 => {
            evening.flush();
            let is_behind = rng.u8(..4) == 0;
            evening.phones.entry(id).and_modify(|phone| phone.is_behind = is_behind);
            evening.session.set_behind(id, is_behind);
        }
        16..22 => {
            evening.flush();
            evening.phones.values_mut().for_each(|phone| phone.heard.clear());
            evening.now += rng.u64(..3000);
            evening.session.tick(evening.now);
        }
        22 => {
            let rules =
                ["tostadas", "classic", "tostadas,alternate"][rng.usize(..3)].parse().unwrap();
            evening.send(id, Command::SetRules { rules });
        }
        _ => {
            // Whoever may send it does, so that games get far.
            let command = invent(&evening.truth(), rng);
            let is_a_players = matches!(command, Command::Move { .. } | Command::Ready { .. });
            let senders: Vec<_> =
                evening.phones.keys().copied().filter(|&it| is_a_players || it == id).collect();
            senders.into_iter().find(|&it| evening.send(it, command.clone()) == Receipt::Done);
        }
    }
}

#[test]
fn a_client_that_applies_the_changes_always_equals_a_fresh_view() {
    let (mut kinds, mut slides) = (BTreeSet::new(), 0);
    for seed in 0..8 {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let mut evening = Evening::of(3 + seed as u8 % 6, |number| if number == 2 { 1 } else { 2 });
        for _ in 0..400 {
            (0..rng.u8(1..4)).for_each(|_| stir(&mut evening, &mut rng));
            evening.flush();
            evening.check();
            for message in evening.phones.values_mut().flat_map(|phone| phone.heard.drain(..)) {
                slides += usize::from(message["move"].as_str().is_some_and(|it| it.contains('-')));
            }
            kinds.insert(json!(evening.truth().room.format)["kind"].to_string());
        }
    }
    assert!(
        kinds.len() == 4 && slides > 300,
        "the simulation is too tame: {kinds:?}, {slides} slides"
    );
}

#[test]
fn a_phone_gets_the_moves_of_its_own_table_and_of_the_one_that_it_watches() {
    let mut evening = Evening::swiss();
    let tables = evening.truth().tables;
    let [waiting, elsewhere] = [0, 1].map(|index| u64::from(tables[index].players.o.0));
    evening.play(1, "b2");
    assert_eq!(evening.news_for(waiting), ["played"]);
    assert_eq!((evening.news_for(elsewhere), evening.followed_by(elsewhere)), (vec![], vec![2]));

    evening.say(ConnectionId(elsewhere), json!({ "type": "follow", "tables": [99, 1] }));
    assert_eq!(evening.followed_by(elsewhere), [1, 2]);
    evening.play(1, "a1");
    assert_eq!(evening.news_for(elsewhere), ["changes", "played"]);
    evening.say(ConnectionId(elsewhere), json!({ "type": "follow" }));
    assert_eq!(evening.followed_by(elsewhere), [2]);
}

#[test]
fn a_screen_gets_the_tables_that_it_shows_the_tension_of_all_and_every_finished_game() {
    let mut evening = Evening::swiss();
    let screen = evening.hello(2, json!({ "follow": { "tables": [3], "screen": true } }));
    evening.play(1, "b2 a1");
    assert_eq!(evening.followed_by(screen.0), [3]);
    assert_eq!(evening.phones[&screen].mirror.view["outlines"][0]["tension"], 4);
    evening.play(2, X_WINS);
    assert_eq!(evening.followed_by(screen.0), [2, 3]);
}

#[test]
fn protocol_1_cannot_follow_or_refresh() {
    for kind in ["follow", "refresh"] {
        let receipt = Evening::of(1, |_| 1).say(ConnectionId(1), json!({ "type": kind }));
        assert_eq!(receipt, Receipt::Dismissed(Farewell::BadMessage));
    }
}
