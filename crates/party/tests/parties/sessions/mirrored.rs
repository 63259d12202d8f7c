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

    /// Sends all that there is to send, and waits until bystanders have been told too.
    fn flush(&mut self) {
        self.deliver();
        if let Some(deadline) = self.session.next_deadline().filter(|&it| it < self.now + 200) {
            self.now = self.now.max(deadline);
            self.session.tick(self.now);
            self.flush();
        }
    }

    fn deliver(&mut self) {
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
                    (_, None) => phone.hear_of_protocol_2(&wire, self.now),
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
            for _ in 0..rng.u8(1..4) {
                stir(&mut evening, &mut rng);
                rng.bool().then(|| evening.deliver());
            }
            evening.flush();
            evening.check();
            for message in evening.phones.values_mut().flat_map(|phone| phone.heard.drain(..)) {
                slides += usize::from(message["move"].as_str().is_some_and(|it| it.contains('-')));
            }
            let views = evening.phones.values().map(|phone| &phone.mirror.view["room"]["format"]);
            kinds.extend(views.filter_map(|format| Some(format["kind"].as_str()?.to_owned())));
        }
    }
    assert!(
        kinds.len() == 5 && slides > 300,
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
fn bystanders_hear_of_a_rush_of_changes_once_at_its_start_and_once_after_it() {
    let mut evening = Evening::swiss();
    evening.now += 1000;
    let name_shown_to = |evening: &Evening, id| {
        evening.phones[&ConnectionId(id)].mirror.view["room"]["guests"][0]["name"].clone()
    };
    for (name, bystanders_see) in [("A", "A"), ("B", "A"), ("C", "A")] {
        evening.send(ConnectionId(1), Command::Rename { name: name.into() });
        evening.deliver();
        assert_eq!([1, 2].map(|id| name_shown_to(&evening, id)), [name, bystanders_see]);
    }
    // Whoever gets a reply is up to date.
    evening.say(ConnectionId(3), json!({ "type": "ping" }));
    evening.deliver();
    assert_eq!([2, 3].map(|id| name_shown_to(&evening, id)), ["A", "C"]);
    assert_eq!(evening.session.next_deadline(), Some(evening.now + 8 * 5));
    assert_eq!(evening.news_for(2), ["changes", "changes"]);
    assert_eq!(name_shown_to(&evening, 2), "C");
}

#[test]
fn protocol_1_cannot_follow_or_refresh() {
    for kind in ["follow", "refresh"] {
        let receipt = Evening::of(1, |_| 1).say(ConnectionId(1), json!({ "type": kind }));
        assert_eq!(receipt, Receipt::Dismissed(Farewell::BadMessage));
    }
}
