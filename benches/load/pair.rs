//! Two players who make random legal moves, and ask for a rematch when one of them wins.

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use fastrand::Rng;
use mio::net::TcpStream;
use mio::{Interest, Registry, Token};
use serde::Deserialize;
use serde::de::IgnoredAny;
use tostadas_party::{At, ClientMessage, Command, GameId, GuestId, PROTOCOL};
use tostadas_rules::{BySide, Game, Move, Ply, Rules};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Error, Message, WebSocket};

use crate::support::Server;
use crate::support::phone::{Phone, token};

/// The `id` of each move. Other commands have 0.
const MOVE: u32 = 1;

#[derive(Default)]
pub struct Tally {
    /// For each move, from when it was due until the opponent had read it.
    pub delays: Vec<Duration>,
    pub acknowledged: usize,
    pub rematches: usize,
}

/// The parts of any message that a player needs. Reading no more leaves the cores to the server.
#[derive(Deserialize)]
struct News<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    id: Option<u32>,
    refusal: Option<IgnoredAny>,
    guest: Option<GuestId>,
    ply: Option<Ply>,
    #[serde(default)]
    tables: Vec<Table>,
}

#[derive(Deserialize)]
struct Table {
    at: At,
    players: BySide<GuestId>,
}

pub struct LiveGame {
    code: String,
    sockets: [WebSocket<TcpStream>; 2],
    guests: [Option<GuestId>; 2],
    table: Option<Table>,
    board: Game,
    /// The move on its way to the opponent: who made it, and when it was due.
    unseen: Option<(usize, Move, Instant)>,
    unanswered: bool,
    rng: Rng,
}

impl LiveGame {
    pub fn join(
        server: &Server,
        room: (String, String),
        index: usize,
        registry: &Registry,
    ) -> LiveGame {
        let (code, host_key) = room;
        let sockets = [0, 1].map(|seat| {
            let stream = Phone::dial(server.port(), &code, &[]).unwrap().socket.into_inner();
            stream.set_nonblocking(true).unwrap();
            let mut stream = TcpStream::from_std(stream);
            registry.register(&mut stream, Token(2 * index + seat), Interest::READABLE).unwrap();
            let config = WebSocketConfig::default().read_buffer_size(2048);
            let mut socket = WebSocket::from_raw_socket(stream, Role::Client, Some(config));
            let name = ["Ana", "Ben"][seat];
            let (token, host_key) = (token(name).parse().ok(), host_key.parse().ok());
            let host_key = host_key.filter(|_| seat == 0);
            send(&mut socket, &ClientMessage::Hello { protocol: PROTOCOL, token, host_key });
            let command = Command::Join { name: name.into(), watching: false };
            send(&mut socket, &ClientMessage::Command { id: 0, command });
            socket
        });
        let (board, rng) = (Game::new(Rules::default()), Rng::with_seed(index as u64));
        let (guests, table, unseen, unanswered) = Default::default();
        LiveGame { code, sockets, guests, table, board, unseen, unanswered, rng }
    }

    pub fn is_ready(&self) -> bool {
        let is_seated = self.table.is_some() && !self.guests.contains(&None);
        is_seated && self.unseen.is_none() && !self.unanswered && self.board.outcome().is_none()
    }

    pub fn play(&mut self, due: Instant) {
        let (table, position) = (self.table.as_ref().unwrap(), self.board.position());
        let seat = usize::from(self.guests[1] == Some(table.players[position.chooser()]));
        let played = self.rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap();
        let command =
            Command::Move { at: At { ply: self.board.moves().len(), ..table.at }, played };
        send(&mut self.sockets[seat], &ClientMessage::Command { id: MOVE, command });
        (self.unseen, self.unanswered) = (Some((seat, played, due)), true);
    }

    pub fn listen(&mut self, seat: usize, tally: &mut Tally) {
        loop {
            match self.sockets[seat].read() {
                Ok(Message::Text(text)) => self.hear(seat, &text, tally),
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return,
                Err(error) => panic!("a socket of room {} failed: {error}", self.code),
            }
        }
    }

    fn hear(&mut self, seat: usize, text: &str, tally: &mut Tally) {
        let news: News = serde_json::from_str(text).unwrap();
        assert!(news.kind != "bye" && news.refusal.is_none(), "the server said {text}");
        self.guests[seat] = self.guests[seat].or(news.guest);
        if news.id == Some(MOVE) {
            self.unanswered = false;
            tally.acknowledged += 1;
        }
        for table in news.tables {
            if self.number() < Some(table.at.game) {
                tally.rematches += usize::from(self.table.is_some());
                (self.table, self.board) = (Some(table), Game::new(Rules::default()));
            }
        }
        let Some(seen) = news.ply else { return };
        if let Some((_, played, due)) = self.unseen.take_if(|(mover, ..)| *mover != seat) {
            assert_eq!(seen.played, played);
            tally.delays.push(due.elapsed());
            self.board.play(played).unwrap();
            if let Some(game) = self.board.outcome().and(self.number()) {
                let rematch = ClientMessage::Command { id: 0, command: Command::Rematch { game } };
                self.sockets.iter_mut().for_each(|socket| send(socket, &rematch));
            }
        }
    }

    fn number(&self) -> Option<GameId> {
        self.table.as_ref().map(|table| table.at.game)
    }

    /// Closes the sockets, and gives the room's code, its game's number and that game's moves.
    pub fn leave(self) -> (String, u32, Vec<String>) {
        let (number, moves) = (self.number().unwrap().0, self.board.moves().iter());
        (self.code, number, moves.map(Move::to_string).collect())
    }
}

fn send(socket: &mut WebSocket<TcpStream>, message: &ClientMessage) {
    socket.send(serde_json::to_string(message).unwrap().into()).unwrap();
}
