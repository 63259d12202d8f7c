//! Protocol 2: a [`script`]'s lines go to a session as they are, whether or not they make sense.
//! `!` has a connection fall behind with its reading, or catch up. Guest 1 is a host too.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::json;
use tostadas_party::{ConnectionId, Receipt};

use super::support::{Audience, host_key, token};
use super::{Target, assert_printable, script};

pub const TARGET: Target =
    Target { name: "protocol-2", check, seeds: || script::seeds(&SCRIPTS), words: script::WORDS };

const SCRIPTS: [&str; 3] = [
    r#"5{"type":"hello","protocol":2,"follow":{"tables":[1,2],"screen":true}}|1"ready","game":#
        |2"ready","game":#|1"move","at":@,"move":$|5{"type":"refresh"}|1"resign","at":@|3+"#,
    r#"0"add_guest","name":"Bo"|0"start","party":%,"plan":{"kind":"round_robin"}|1"ready","game":#
        |2"ready","game":#|3{"type":"follow","tables":[2,1,99]}|3!|1"move","at":@,"move":$|3{"type":"ping"}
        |2"move","at":@,"move":$|3!|3{"type":"follow"}"#,
    r#"1!|1"ready","game":#|2"ready","game":#|0"set_clock","clock":{"seconds":5,"free_seconds":1}|4+|1!
        |2-|2{"type":"hello","protocol":2,"token":"abcdefghijklmnopqrstuv","follow":null}|2"join","name":"Bo""#,
];

#[derive(Clone)]
struct Stage {
    audience: Audience,
    sockets: BTreeMap<u8, ConnectionId>,
    is_understood: bool,
}

static START: LazyLock<Stage> = LazyLock::new(|| {
    let sockets = (1..=3).map(|who| (who, ConnectionId(who.into()))).collect();
    Stage { audience: Audience::of(3, |_| 2), sockets, is_understood: true }
});

fn check(input: &[u8]) -> bool {
    let mut stage = START.clone();
    for (who, action) in script::lines(&String::from_utf8_lossy(input)) {
        stage.act(who, action);
        stage.audience.flush();
        stage.audience.check();
    }
    for &socket in stage.sockets.values() {
        stage.audience.set_behind(socket, false);
    }
    stage.audience.flush();
    stage.audience.check();
    stage.is_understood
}

impl Stage {
    fn act(&mut self, who: u8, action: &str) {
        let audience = &mut self.audience;
        let open = self.sockets.get(&who).copied().filter(|it| audience.phones.contains_key(it));
        if open.is_none() && action.contains("hello") {
            return self.sockets.extend(audience.open(action).map(|socket| (who, socket)));
        }
        let hello = json!({ "token": token(who), "host_key": (who == 0).then(host_key) });
        let socket = open.unwrap_or_else(|| audience.hello(2, hello));
        self.sockets.insert(who, socket);
        match action {
            "+" => audience.wait(5_000 * u64::from(who)),
            "-" => audience.close(socket),
            "!" => audience.set_behind(socket, !audience.phones[&socket].is_behind),
            _ => self.send(who, socket, action),
        }
    }

    fn send(&mut self, who: u8, socket: ConnectionId, text: &str) {
        let mut sender = self.audience.truth();
        sender.you.guest = Some(tostadas_party::GuestId(who.into()));
        match self.audience.say(socket, script::filled_in(text, Some(&sender))) {
            Receipt::Refused(refusal) => assert_printable(&refusal),
            Receipt::Dismissed(_) => self.is_understood = false,
            _ => {}
        }
    }
}
