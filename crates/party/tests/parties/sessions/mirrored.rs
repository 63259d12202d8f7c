//! Protocol 2: a client that applies the changes always equals a fresh view, and is sent no more
//! than it needs.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};
use tostadas_party::*;

use crate::disorder::invent;
use crate::support::{Audience, X_WINS, host_key, play, token};

impl Audience {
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

    /// A Swiss of eight whose four games have begun.
    fn swiss() -> Audience {
        let mut audience = Audience::of(8, |_| 2);
        let start =
            Command::Start { party: 1, plan: Plan::Swiss { rounds: None }, keep_rules: false };
        audience.send(ConnectionId(1), start);
        for table in audience.truth().tables {
            for guest in [table.players.x, table.players.o] {
                audience.send(ConnectionId(guest.0.into()), Command::Ready { game: table.at.game });
            }
        }
        (1..=8).for_each(|id| drop(audience.news_for(id)));
        audience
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

fn any_following(rng: &mut Rng) -> Value {
    let tables = [rng.u8(1..5), rng.u8(1..9)];
    json!({ "tables": &tables[..rng.usize(..3)], "screen": rng.u8(..4) == 0 })
}

/// Does one of the things that can happen to a room.
fn stir(audience: &mut Audience, rng: &mut Rng) {
    let id = *rng.choice(audience.phones.keys()).unwrap();
    let speaks_2 = !audience.phones[&id].mirror.view.is_null();
    match rng.u32(..100) {
        0..2 => {
            let (number, protocol) = (rng.u8(1..=9), rng.u32(1..=5).min(2));
            let host_key = (number == 1).then(host_key);
            audience.hello(protocol, json!({ "token": token(number), "host_key": host_key, "follow": any_following(rng) }));
        }
        2..4 if audience.phones.len() > 7 => audience.close(id),
        4..8 if speaks_2 => {
            let mut follow = any_following(rng);
            follow["type"] = json!("follow");
            audience.say(id, follow);
        }
        8 if speaks_2 => _ = audience.say(id, json!({ "type": "refresh" })),
        9..16 => audience.set_behind(id, rng.u8(..4) == 0),
        16..22 => audience.wait(rng.u64(..3000)),
        22 => {
            let rules =
                ["tostadas", "classic", "tostadas,alternate"][rng.usize(..3)].parse().unwrap();
            audience.send(id, Command::SetRules { rules });
        }
        _ => {
            // Whoever may send it does, so that games get far.
            let command = invent(&audience.truth(), rng);
            let is_a_players = matches!(command, Command::Move { .. } | Command::Ready { .. });
            let senders: Vec<_> =
                audience.phones.keys().copied().filter(|&it| is_a_players || it == id).collect();
            senders.into_iter().find(|&it| audience.send(it, command.clone()) == Receipt::Done);
        }
    }
}

#[test]
fn a_client_that_applies_the_changes_always_equals_a_fresh_view() {
    let (mut kinds, mut slides) = (BTreeSet::new(), 0);
    for seed in 0..8 {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let mut audience =
            Audience::of(3 + seed as u8 % 6, |number| if number == 2 { 1 } else { 2 });
        for _ in 0..400 {
            for _ in 0..rng.u8(1..4) {
                stir(&mut audience, &mut rng);
                rng.bool().then(|| audience.deliver());
            }
            audience.flush();
            audience.check();
            for message in audience.phones.values_mut().flat_map(|phone| phone.heard.drain(..)) {
                slides += usize::from(message["move"].as_str().is_some_and(|it| it.contains('-')));
            }
            let views = audience.phones.values().map(|phone| &phone.mirror.view["room"]["format"]);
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
    let mut audience = Audience::swiss();
    let tables = audience.truth().tables;
    let [waiting, elsewhere] = [0, 1].map(|index| u64::from(tables[index].players.o.0));
    audience.play(1, "b2");
    assert_eq!(audience.news_for(waiting), ["played"]);
    assert_eq!((audience.news_for(elsewhere), audience.followed_by(elsewhere)), (vec![], vec![2]));

    audience.say(ConnectionId(elsewhere), json!({ "type": "follow", "tables": [99, 1] }));
    assert_eq!(audience.followed_by(elsewhere), [1, 2]);
    audience.play(1, "a1");
    assert_eq!(audience.news_for(elsewhere), ["changes", "played"]);
    audience.say(ConnectionId(elsewhere), json!({ "type": "follow" }));
    assert_eq!(audience.followed_by(elsewhere), [2]);
}

#[test]
fn a_screen_gets_the_tables_that_it_shows_the_tension_of_all_and_every_finished_game() {
    let mut audience = Audience::swiss();
    let screen = audience.hello(2, json!({ "follow": { "tables": [3], "screen": true } }));
    audience.play(1, "b2 a1");
    assert_eq!(audience.followed_by(screen.0), [3]);
    assert_eq!(audience.phones[&screen].mirror.view["outlines"][0]["tension"], 4);
    audience.play(2, X_WINS);
    assert_eq!(audience.followed_by(screen.0), [2, 3]);
}

#[test]
fn bystanders_hear_of_a_rush_of_changes_once_at_its_start_and_once_after_it() {
    let mut audience = Audience::swiss();
    audience.now += 1000;
    let name_shown_to = |audience: &Audience, id| {
        audience.phones[&ConnectionId(id)].mirror.view["room"]["guests"][0]["name"].clone()
    };
    for (name, bystanders_see) in [("A", "A"), ("B", "A"), ("C", "A")] {
        audience.send(ConnectionId(1), Command::Rename { name: name.into() });
        audience.deliver();
        assert_eq!([1, 2].map(|id| name_shown_to(&audience, id)), [name, bystanders_see]);
    }
    // Whoever gets a reply is up to date.
    audience.say(ConnectionId(3), json!({ "type": "ping" }));
    audience.deliver();
    assert_eq!([2, 3].map(|id| name_shown_to(&audience, id)), ["A", "C"]);
    assert_eq!(audience.session.next_deadline(), Some(audience.now + 8 * 5));
    assert_eq!(audience.news_for(2), ["changes", "changes"]);
    assert_eq!(name_shown_to(&audience, 2), "C");
}

#[test]
fn protocol_1_cannot_follow_or_refresh() {
    for kind in ["follow", "refresh"] {
        let receipt = Audience::of(1, |_| 1).say(ConnectionId(1), json!({ "type": kind }));
        assert_eq!(receipt, Receipt::Dismissed(Farewell::BadMessage));
    }
}
