//! Protocol 1: a [`script`]'s messages are read and then obeyed by a room. `!` restarts the server.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::json;
use tostadas_party::{Changes, ClientMessage, Command, ConnectionId, Credentials};

use super::support::{Client, Party};
use super::{Target, assert_printable, disturbs, script};

pub const TARGET: Target =
    Target { name: "messages", check, seeds: || script::seeds(&[]), words: script::WORDS };

#[derive(Clone)]
struct Stage {
    party: Party,
    sockets: BTreeMap<u8, ConnectionId>,
}

static START: LazyLock<Stage> = LazyLock::new(|| {
    let (party, host) = Party::of(3);
    let phones = (1..=3).map(|who| (who, party.phone(who.into())));
    Stage { sockets: phones.chain([(0, host)]).collect(), party }
});

fn check(input: &[u8]) -> bool {
    let script = String::from_utf8_lossy(input);
    let lines = script::lines(&script);
    // A room is far slower than the reader, so it gets only scripts that can be read.
    let is_read = |action| matches!(action, "+" | "-" | "!") || read(action, None).is_some();
    if !lines.clone().all(|(_, action)| is_read(action)) {
        return false;
    }
    let mut stage = START.clone();
    for (who, action) in lines {
        stage.act(who, action);
    }
    for guest in stage.party.check().room.guests {
        assert!(!guest.name.trim().is_empty() && !guest.name.contains(disturbs), "{guest:?}");
    }
    true
}

impl Stage {
    fn act(&mut self, who: u8, action: &str) {
        match action {
            "+" => self.party.wait(5_000 * u64::from(who)),
            "-" => self.hang_up(who),
            "!" => {
                self.party.restart();
                self.socket(who);
            }
            _ => self.send(who, action),
        }
    }

    fn hang_up(&mut self, who: u8) {
        if let Some(socket) = self.sockets.remove(&who) {
            self.party.close(socket);
        }
    }

    /// Their socket, opened anew if it has closed.
    fn socket(&mut self, who: u8) -> ConnectionId {
        let open = self.sockets.get(&who).filter(|it| self.party.clients.contains_key(it)).copied();
        let socket = open.unwrap_or_else(|| match who {
            0 => self.party.open_as_host(None),
            _ => self.party.open(Some(who)),
        });
        self.sockets.insert(who, socket);
        socket
    }

    fn send(&mut self, who: u8, text: &str) {
        let socket = self.socket(who);
        let Some(message) = read(text, Some(&self.party.clients[&socket])) else { return };
        match message {
            ClientMessage::Hello { token, host_key, .. } => {
                self.hang_up(who);
                let admitted = self.party.connect(Credentials { token, host_key, local: false });
                self.sockets.insert(who, admitted.unwrap());
            }
            ClientMessage::Command { command, .. } => self.obey(socket, command),
            _ => {}
        }
    }

    fn obey(&mut self, socket: ConnectionId, command: Command) {
        let party = &mut self.party;
        party.wait(0);
        if let Err(refusal) = party.send(socket, command) {
            assert_printable(&refusal);
            assert_eq!(party.last, Changes::default(), "{refusal:?} changed something");
            // A change that the room did not notice shows once it is made to look again.
            party.room.set_venue(party.venue.clone());
            party.publish();
            assert_eq!(party.last, Changes::default(), "{refusal:?} hid a change");
        }
        for turn in party.room.bot_turns() {
            let played = turn.game.position().legal_moves().next().unwrap();
            let command = Command::Move { at: turn.at, played };
            assert_eq!(party.room.bot_command(turn.guest, command, party.now), Ok(()));
            party.publish();
        }
    }
}

/// Reads a message, with its stand-ins filled in from what its sender sees.
fn read(text: &str, sender: Option<&Client>) -> Option<ClientMessage> {
    let message = serde_json::from_str(&script::filled_in(text, sender)).ok()?;
    assert_eq!(serde_json::from_value::<ClientMessage>(json!(message)).unwrap(), message);
    Some(message)
}
