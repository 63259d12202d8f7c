//! Reads what a connection sends.

use serde::Deserialize;
use serde_json::{Number, Value};

use crate::{ClientMessage, Command, Farewell, PROTOCOL, Refusal, ServerMessage, Token};

/// One message from a connection, whether or not it makes sense.
#[derive(Clone, Debug)]
pub struct Request(pub(super) Kind);

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Hello {
        token: Option<Token>,
        host_key: Option<Token>,
        local: bool,
    },
    /// A command, or the reason why it will not be obeyed.
    Command {
        id: Number,
        command: Result<Command, Refusal>,
    },
    Ping,
    OtherProtocol,
    Unreadable,
}

/// As much as can be made out of a message that is no [`ClientMessage`].
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Outline {
    Hello {
        protocol: u32,
    },
    Command {
        id: Number,
        #[serde(default)]
        command: Value,
    },
}

impl Request {
    /// Reads a message's JSON.
    pub fn read(text: &str) -> Request {
        let make_out = |_| match serde_json::from_str(text) {
            Ok(Outline::Command { id, command }) => {
                let command = serde_json::from_value(command).map_err(|_| Refusal::BadCommand);
                Kind::Command { id, command }
            }
            Ok(Outline::Hello { protocol }) if protocol != PROTOCOL => Kind::OtherProtocol,
            _ => Kind::Unreadable,
        };
        Request(serde_json::from_str(text).map_or_else(make_out, Kind::of))
    }

    /// Notes whether it comes from the driver's own machine, where a host may see its addresses.
    #[must_use]
    pub fn local(mut self, is_local: bool) -> Request {
        if let Kind::Hello { local, .. } = &mut self.0 {
            *local = is_local;
        }
        self
    }

    /// Notes whether it is over the driver's limit on messages. A command is then refused.
    #[must_use]
    pub fn too_fast(mut self, is_too_fast: bool) -> Request {
        if let (Kind::Command { command: command @ Ok(_), .. }, true) = (&mut self.0, is_too_fast) {
            *command = Err(Refusal::TooFast);
        }
        self
    }

    /// The reply to a ping, or to anything but `hello` from a connection that is not greeted yet.
    /// These are the same in every room, so a driver may send them without loading one.
    pub fn reply_without_room(&self, is_greeted: bool) -> Option<ServerMessage> {
        let reason = match self.0 {
            Kind::Ping => return Some(ServerMessage::Pong),
            Kind::Hello { .. } => return None,
            _ if is_greeted => return None,
            Kind::OtherProtocol => Farewell::UnsupportedProtocol,
            Kind::Command { .. } | Kind::Unreadable => Farewell::BadMessage,
        };
        Some(ServerMessage::Bye { reason })
    }
}

impl From<ClientMessage> for Request {
    fn from(message: ClientMessage) -> Request {
        Request(Kind::of(message))
    }
}

impl Kind {
    fn of(message: ClientMessage) -> Kind {
        match message {
            ClientMessage::Hello { protocol: PROTOCOL, token, host_key } => {
                Kind::Hello { token, host_key, local: false }
            }
            ClientMessage::Hello { .. } => Kind::OtherProtocol,
            ClientMessage::Command { id, command } => {
                Kind::Command { id: id.into(), command: Ok(command) }
            }
            ClientMessage::Ping => Kind::Ping,
        }
    }
}
