//! One party's evening, with phones that follow the tables that the page would.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use mio::{Events, Poll};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tostadas_party::PROTOCOL_2;

use crate::link::Link;
use crate::support::phone::PATIENCE;
use crate::support::{Mirror, Server};

/// X wins with its third slide, and keeps off the center.
const GAME: &str = "b2 a1 d2 a2 b4 e5 c5 e1 b2-b3 a2-a3 b3-b2 a3-a2 c5-d4";
/// The room's drops. Its game may end at any move after them.
const POLLS: usize = 4;
/// For each guest, a little more than the server keeps bystanders waiting.
const UNMERGED: Duration = Duration::from_millis(6);

/// How the guests act once they have joined.
#[derive(Clone, Copy)]
pub enum Pace {
    /// One at a time, and at least this far apart.
    Apart(Duration),
    /// At all tables at once.
    Together,
    /// One at a time, with joins and results so far apart that the server merges none.
    Unmerged,
}

struct Guest {
    link: Link,
    mirror: Mirror,
    /// How many of its messages await a reply.
    awaited: u32,
    is_in_lobby: bool,
}

pub struct Evening<'a> {
    server: &'a Server,
    poll: Poll,
    events: Events,
    guests: Vec<Guest>,
    pace: Pace,
    due: Instant,
    /// For each action, from when it was due until it was answered and its opponent had seen it.
    pub delays: Vec<Duration>,
}

impl<'a> Evening<'a> {
    /// The guests join one by one, the host first.
    pub fn gather(server: &'a Server, guests: usize, pace: Pace) -> Evening<'a> {
        let (poll, events, due) = (Poll::new().unwrap(), Events::with_capacity(64), Instant::now());
        let mut evening =
            Evening { server, poll, events, guests: Vec::new(), pace, due, delays: Vec::new() };
        let (code, host_key) = server.create_room();
        for index in 0..guests {
            let name = format!("Guest-{index}");
            evening.arrive(&code, &name, (index == 0).then_some(&host_key));
            evening.act(&[(index, json!({ "type": "join", "name": name }))], None);
        }
        evening
    }

    pub fn play_swiss_round(&mut self) {
        self.start(json!({ "kind": "swiss" }));
        let mut seats = Vec::new();
        for (index, guest) in self.guests.iter().enumerate() {
            let table = guest.table().unwrap();
            seats.push((table["at"]["game"].as_u64(), guest.is(&table["players"]["o"]), index));
        }
        seats.sort_unstable();
        let ready = |&(game, _, index): &_| (index, json!({ "type": "ready", "game": game }));
        self.act(&Vec::from_iter(seats.iter().map(ready)), None);
        for (ply, played) in GAME.split(' ').enumerate() {
            let play = |&(game, _, index): &_| {
                let at = json!({ "game": game, "ply": ply, "take_backs": 0 });
                (index, json!({ "type": "move", "at": at, "move": played }))
            };
            let moves = Vec::from_iter(seats.iter().skip(ply % 2).step_by(2).map(play));
            let opponents =
                Vec::from_iter(seats.iter().skip(1 - ply % 2).step_by(2).map(|it| it.2));
            self.act(&moves, Some((&opponents, ply + 1)));
        }
        self.catch_up();
        assert!(
            self.guests.iter().all(|it| it.table().unwrap()["view"]["outcome"]["winner"] == "x")
        );
    }

    pub fn vote_on_drops(&mut self) {
        self.start(json!({ "kind": "crowd", "level": "mild" }));
        for ply in (0..POLLS).map(|poll| 2 * poll) {
            self.wait(|guests| guests.iter().all(|it| it.has_seen(ply)));
            let table = self.guests[0].table().unwrap();
            let (at, legal) = (&table["at"], &table["view"]["legal"]);
            let vote =
                |index| (index, json!({ "type": "vote", "at": at, "move": legal[index % 5] }));
            self.act(&Vec::from_iter((0..self.guests.len()).map(vote)), None);
        }
        self.wait(|guests| guests.iter().all(|it| it.has_seen(2 * POLLS - 1)));
    }

    /// What each phone has been sent.
    pub fn bytes(&self) -> impl Iterator<Item = usize> {
        self.guests.iter().map(|guest| guest.link.received)
    }

    fn arrive(&mut self, code: &str, name: &str, host_key: Option<&str>) {
        let mut link =
            Link::dial(self.server, code).registered(self.poll.registry(), self.guests.len());
        link.hello(PROTOCOL_2, name, host_key);
        self.guests.push(Guest { link, mirror: Mirror::default(), awaited: 1, is_in_lobby: false });
        self.wait(|_| true);
    }

    fn start(&mut self, plan: Value) {
        self.act(&[(0, json!({ "type": "start", "party": 1, "plan": plan }))], None);
        self.catch_up();
    }

    /// Sends each guest's command. Moves come with their opponents, and the plies that those must see.
    fn act(&mut self, commands: &[(usize, Value)], watchers: Option<(&[usize], usize)>) {
        let (opponents, plies) = watchers.unwrap_or_default();
        let is_news = commands[0].1["type"] == "join" || plies == GAME.split(' ').count();
        let (at_once, pause) = match self.pace {
            Pace::Apart(pause) => (1, pause),
            Pace::Unmerged if is_news => (1, UNMERGED * self.guests.len() as u32),
            Pace::Unmerged => (1, Duration::ZERO),
            Pace::Together => (commands.len(), Duration::ZERO),
        };
        for (turn, commands) in commands.chunks(at_once).enumerate() {
            self.due = (self.due + pause).max(Instant::now());
            while let Some(wait) = self.due.checked_duration_since(Instant::now()) {
                self.listen(wait);
            }
            for (index, command) in commands {
                self.guests[*index].awaited += 1;
                self.guests[*index].link.command(self.delays.len() as u32, command.clone());
            }
            let opponents = opponents.chunks(at_once).nth(turn).unwrap_or_default();
            self.wait(|guests| opponents.iter().all(|&index| guests[index].has_seen(plies)));
            self.delays.push(self.due.elapsed());
        }
    }

    fn catch_up(&mut self) {
        for guest in &mut self.guests {
            guest.awaited += 1;
            guest.link.say(json!({ "type": "ping" }));
        }
        self.wait(|_| true);
    }

    /// Waits for this, and for every reply.
    fn wait(&mut self, is_so: impl Fn(&[Guest]) -> bool) {
        let start = Instant::now();
        while self.guests.iter().any(|it| it.awaited > 0) || !is_so(&self.guests) {
            assert!(start.elapsed() < PATIENCE, "the party is stuck");
            self.listen(PATIENCE);
        }
    }

    fn listen(&mut self, wait: Duration) {
        self.poll.poll(&mut self.events, Some(wait)).unwrap();
        self.events.iter().for_each(|event| self.guests[event.token().0].listen());
    }
}

impl Guest {
    fn listen(&mut self) {
        while let Some(text) = self.link.hear() {
            // Skipping the large parts leaves the cores to the server.
            let is_own = text.contains(r#""tables":"#) || text.contains(r#""you":"#);
            if !is_own && text.starts_with(r#"{"type":"changes""#) {
                continue;
            }
            let mut parts: BTreeMap<&str, &RawValue> = serde_json::from_str(&text).unwrap();
            parts.retain(|name, _| !["seq", "room", "outlines"].contains(name));
            let message = json!(parts);
            assert!(
                message["type"] != "bye" && message["refusal"].is_null(),
                "the server said {text}"
            );
            self.awaited -=
                u32::from(["welcome", "answer", "pong"].iter().any(|it| message["type"] == *it));
            self.mirror.hear(&message);
            self.follow();
        }
    }

    /// The page's lobby shows the first four tables.
    fn follow(&mut self) {
        let has_joined = !self.mirror.view["you"]["guest"].is_null();
        let is_in_lobby = has_joined && self.table().is_none_or(|it| !it["ending"].is_null());
        if std::mem::replace(&mut self.is_in_lobby, is_in_lobby) != is_in_lobby {
            let tables: &[u32] = if is_in_lobby { &[1, 2, 3, 4] } else { &[] };
            self.link.say(json!({ "type": "follow", "tables": tables }));
        }
    }

    /// The one at which it plays or votes.
    fn table(&self) -> Option<&Value> {
        let is_own = |it: &&Value| {
            self.is(&it["players"]["x"])
                || self.is(&it["players"]["o"])
                || it["seats"]["x"] == "team"
        };
        self.mirror.view["tables"].as_array()?.iter().find(is_own)
    }

    fn is(&self, guest: &Value) -> bool {
        self.mirror.view["you"]["guest"] == *guest
    }

    fn has_seen(&self, plies: usize) -> bool {
        self.table().is_some_and(|table| table["at"]["ply"].as_u64() >= Some(plies as u64))
    }
}
