//! A WebSocket that never waits, and counts its bytes with their frames' headers.

use std::io::ErrorKind;

use mio::net::TcpStream;
use mio::{Interest, Registry, Token};
use serde_json::{Value, json};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Error, Message, Utf8Bytes, WebSocket};

use crate::support::Server;
use crate::support::phone::{Phone, token};

pub struct Link {
    pub socket: WebSocket<TcpStream>,
    pub received: usize,
    pub sent: usize,
}

impl Link {
    pub fn dial(server: &Server, code: &str) -> Link {
        let stream = Phone::dial(server.port(), code, &[]).unwrap().socket.into_inner();
        stream.set_nonblocking(true).unwrap();
        let config = Some(WebSocketConfig::default().read_buffer_size(2048));
        let socket = WebSocket::from_raw_socket(TcpStream::from_std(stream), Role::Client, config);
        Link { socket, received: 0, sent: 0 }
    }

    pub fn registered(mut self, registry: &Registry, number: usize) -> Link {
        registry.register(self.socket.get_mut(), Token(number), Interest::READABLE).unwrap();
        self
    }

    pub fn hello(&mut self, protocol: u32, owner: &str, host_key: Option<&str>) {
        let token = token(owner);
        self.say(
            json!({ "type": "hello", "protocol": protocol, "token": token, "host_key": host_key }),
        );
    }

    pub fn command(&mut self, id: u32, command: Value) {
        self.say(format_args!(r#"{{"type":"command","id":{id},"command":{command}}}"#));
    }

    pub fn say(&mut self, message: impl ToString) {
        const MASK: usize = 4;
        let text = message.to_string();
        self.sent += framed(text.len()) + MASK;
        self.socket.send(text.into()).unwrap();
    }

    /// The next message that has arrived.
    pub fn hear(&mut self) -> Option<Utf8Bytes> {
        loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => {
                    self.received += framed(text.len());
                    return Some(text);
                }
                Ok(other) => self.received += framed(other.len()),
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return None,
                Err(error) => panic!("a socket failed: {error}"),
            }
        }
    }
}

fn framed(length: usize) -> usize {
    length
        + match length {
            ..126 => 2,
            126..65_536 => 4,
            _ => 10,
        }
}
