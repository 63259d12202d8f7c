//! A client of the room protocol, over a real socket.

use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::{IntoClientRequest, client_with_config};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

use super::{Mirror, Server};

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub fn token(owner: &str) -> String {
    format!("secret-token-of-{owner:-<16}")
}

pub struct Phone {
    pub socket: WebSocket<TcpStream>,
    /// The room, the first table and the phone itself, as the messages so far have them.
    pub room: Value,
    pub table: Value,
    pub you: Value,
    /// All the text that it has been sent.
    pub transcript: String,
    /// The version that its `hello` names.
    pub protocol: u32,
    pub mirror: Mirror,
    commands: u32,
}

impl Phone {
    /// Opens a socket, and says nothing yet.
    pub fn dial(
        port: u16,
        code: &str,
        headers: &[(&'static str, &str)],
    ) -> tungstenite::Result<Phone> {
        let url = format!("ws://127.0.0.1:{port}/api/rooms/{code}/socket");
        let mut request = url.into_client_request()?;
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(("127.0.0.1", port))?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        let config = Some(WebSocketConfig::default().read_buffer_size(4096));
        let (socket, _) =
            client_with_config(request, stream, config).map_err(|error| match error {
                tungstenite::HandshakeError::Failure(error) => error,
                stalled => panic!("{stalled}"),
            })?;
        let (room, table, you, transcript, mirror) = Default::default();
        Ok(Phone { socket, room, table, you, transcript, protocol: 1, mirror, commands: 0 })
    }

    /// Says hello, and gives the answer.
    pub fn hello(&mut self, owner: &str, host_key: Option<&str>) -> Value {
        let (token, protocol) = (token(owner), self.protocol);
        self.say(
            json!({ "type": "hello", "protocol": protocol, "token": token, "host_key": host_key }),
        );
        self.hear()
    }

    pub fn open(server: &Server, code: &str, owner: &str, host_key: Option<&str>) -> Phone {
        Phone::open_in(1, server, code, owner, host_key)
    }

    pub fn open_in(
        protocol: u32,
        server: &Server,
        code: &str,
        owner: &str,
        host_key: Option<&str>,
    ) -> Phone {
        let mut phone = Phone { protocol, ..Phone::dial(server.port(), code, &[]).unwrap() };
        let answer = phone.hello(owner, host_key);
        assert_eq!(answer["type"], "welcome", "{answer}");
        phone
    }

    pub fn join(server: &Server, code: &str, name: &str, host_key: Option<&str>) -> Phone {
        let mut phone = Phone::open(server, code, name, host_key);
        // A third guest who wants to play would turn a series into a party.
        let watching = phone.room["guests"].as_array().unwrap().len() >= 2;
        phone.must(json!({ "type": "join", "name": name, "watching": watching }));
        phone
    }

    pub fn say(&mut self, message: Value) {
        self.socket.send(message.to_string().into()).unwrap();
    }

    pub fn hear(&mut self) -> Value {
        self.try_hear().unwrap()
    }

    pub fn try_hear(&mut self) -> tungstenite::Result<Value> {
        let text = loop {
            if let Message::Text(text) = self.socket.read()? {
                break text;
            }
        };
        self.transcript += &text;
        let message: Value = serde_json::from_str(&text).unwrap();
        if self.protocol == 2 {
            self.mirror.hear(&message);
            let view = &self.mirror.view;
            [self.room, self.table, self.you] =
                [&view["room"], &view["tables"][0], &view["you"]].map(Value::clone);
            return Ok(message);
        }
        let parts = [(&mut self.room, &message["room"]), (&mut self.table, &message["tables"][0])];
        for (part, new) in parts.into_iter().filter(|(_, new)| !new.is_null()) {
            *part = new.clone();
        }
        match message["type"].as_str().unwrap() {
            "welcome" => self.you = message["you"].clone(),
            "you" => self.you = message.clone(),
            "moved" => {
                self.table["plies"].as_array_mut().unwrap().push(message["ply"].clone());
                for part in ["at", "view", "clock", "tension"] {
                    self.table[part] = message[part].clone();
                }
            }
            _ => {}
        }
        Ok(message)
    }

    /// Reads until the phone shows what is wanted.
    pub fn until(&mut self, wanted: impl Fn(&Phone) -> bool) {
        while !wanted(self) {
            self.hear();
        }
    }

    /// Reads up to the server's `bye`, and gives its reason.
    pub fn farewell(&mut self) -> String {
        loop {
            if let Some(reason) = self.hear()["reason"].as_str() {
                return reason.to_owned();
            }
        }
    }

    /// Sends a command, and gives the `answer` or the `bye` that comes instead.
    pub fn try_command(&mut self, command: Value) -> tungstenite::Result<Value> {
        self.commands += 1;
        let message = json!({ "type": "command", "id": self.commands, "command": command });
        self.socket.send(message.to_string().into())?;
        loop {
            let message = self.try_hear()?;
            if message["type"] == "bye" || message["id"] == self.commands {
                return Ok(message);
            }
        }
    }

    /// Sends a command, and gives its refusal's code, or `ok`.
    pub fn command(&mut self, command: Value) -> String {
        let answer = self.try_command(command).unwrap();
        assert_eq!(answer["type"], "answer", "{answer}");
        answer["refusal"]["code"].as_str().unwrap_or("ok").to_owned()
    }

    pub fn must(&mut self, command: Value) {
        assert_eq!(self.command(command.clone()), "ok", "{command}");
    }

    /// Reads all that the server has sent so far.
    pub fn catch_up(&mut self) {
        self.say(json!({ "type": "ping" }));
        while self.hear()["type"] != "pong" {}
    }

    /// A command about the game as the phone shows it.
    pub fn about_game(&self, mut command: Value) -> Value {
        command["at"] = self.table["at"].clone();
        command
    }

    pub fn play(&mut self, played: &str) -> String {
        self.catch_up();
        self.command(self.about_game(json!({ "type": "move", "move": played })))
    }

    pub fn moves(&self) -> Vec<String> {
        let plies = self.table["plies"].as_array().unwrap().iter();
        plies.map(|ply| ply["move"].as_str().unwrap().to_owned()).collect()
    }
}

/// A room in which Ana, its host, is about to start a game against Ben.
pub struct Pair {
    pub code: String,
    pub host_key: String,
    pub ana: Phone,
    pub ben: Phone,
}

impl Pair {
    pub fn new(server: &Server) -> Pair {
        let (code, host_key) = server.create_room();
        let mut ana = Phone::join(server, &code, "Ana", Some(&host_key));
        let ben = Phone::join(server, &code, "Ben", None);
        ana.catch_up();
        Pair { code, host_key, ana, ben }
    }

    /// The same, with Ana's and Ben's phones speaking these protocols.
    pub fn speaking(protocols: [u32; 2], server: &Server) -> Pair {
        let mut pair = Pair::new(server);
        [pair.ana.protocol, pair.ben.protocol] = protocols;
        pair.reconnect(server);
        pair
    }

    /// Puts both back in their seats, as after a restart.
    pub fn reconnect(&mut self, server: &Server) {
        self.ana =
            Phone::open_in(self.ana.protocol, server, &self.code, "Ana", Some(&self.host_key));
        self.ben = Phone::open_in(self.ben.protocol, server, &self.code, "Ben", None);
        self.ana.catch_up();
    }

    /// The phone whose move it is, and the other.
    pub fn in_turn(&mut self) -> (&mut Phone, &mut Phone) {
        let table = &self.ana.table;
        if table["players"][table["view"]["chooser"].as_str().unwrap()] == self.ana.you["guest"] {
            (&mut self.ana, &mut self.ben)
        } else {
            (&mut self.ben, &mut self.ana)
        }
    }

    pub fn play(&mut self, moves: &str) {
        for played in moves.split_whitespace() {
            let (mover, other) = self.in_turn();
            assert_eq!(mover.play(played), "ok", "{played}");
            other.catch_up();
        }
    }

    pub fn rematch(&mut self) {
        let rematch = json!({ "type": "rematch", "game": self.ana.table["at"]["game"] });
        self.ben.must(rematch.clone());
        self.ana.must(rematch);
        self.ben.catch_up();
    }
}
