//! Reads what a connection sends.

use serde::Deserialize;
use serde_json::{Number, Value};

use crate::{
    ClientMessage, Command, Farewell, Following, PROTOCOL, PROTOCOL_2, Refusal, ServerMessage,
    Token,
};

/// One message from a connection, whether or not it makes sense.
#[derive(Clone, Debug)]
pub struct Request(pub(super) Kind);

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Hello {
        token: Option<Token>,
        host_key: Option<Token>,
        local: bool,
        /// Set in protocol 2.
        following: Option<Following>,
    },
    /// A command, or the reason why it will not be obeyed.
    Command {
        id: Number,
        command: Result<Command, Refusal>,
    },
    Ping,
    Follow(Following),
    Refresh,
    OtherProtocol,
    Unreadable,
}

/// As much as can be made out of a message that is no [`ClientMessage`].
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Gist {
    Hello {
        protocol: u32,
    },
    Command {
        id: Number,
        #[serde(default)]
        command: Value,
    },
}

/// What a `hello` of protocol 2 has beyond [`ClientMessage::Hello`].
#[derive(Deserialize)]
struct HelloExtras {
    follow: Option<Following>,
}

impl Request {
    /// Reads a message's JSON.
    pub fn read(text: &str) -> Request {
        let make_out = |_| match serde_json::from_str(text) {
            Ok(Gist::Command { id, command }) => {
                let command = serde_json::from_value(command).map_err(|_| Refusal::BadCommand);
                Kind::Command { id, command }
            }
            Ok(Gist::Hello { protocol }) if ![PROTOCOL, PROTOCOL_2].contains(&protocol) => {
                Kind::OtherProtocol
            }
            _ => Kind::Unreadable,
        };
        let mut kind = serde_json::from_str(text).map_or_else(make_out, Kind::of);
        if let Kind::Hello { following: Some(following), .. } = &mut kind {
            match serde_json::from_str(text) {
                Ok(HelloExtras { follow }) => *following = follow.unwrap_or_default(),
                Err(_) => kind = Kind::Unreadable,
            }
        }
        Request(kind)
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

    /// The reply to anything but `hello` from a connection that is not greeted yet. It is the same
    /// in every room, so a driver may send it without loading one.
    pub fn reply_without_room(&self, is_greeted: bool) -> Option<ServerMessage> {
        let reason = match self.0 {
            Kind::Hello { .. } => return None,
            _ if is_greeted => return None,
            Kind::Ping => return Some(ServerMessage::Pong),
            Kind::OtherProtocol => Farewell::UnsupportedProtocol,
            _ => Farewell::BadMessage,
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
            ClientMessage::Hello {
                protocol: protocol @ (PROTOCOL | PROTOCOL_2),
                token,
                host_key,
            } => {
                let following = (protocol == PROTOCOL_2).then(Following::default);
                Kind::Hello { token, host_key, local: false, following }
            }
            ClientMessage::Hello { .. } => Kind::OtherProtocol,
            ClientMessage::Command { id, command } => {
                Kind::Command { id: id.into(), command: Ok(command) }
            }
            ClientMessage::Ping => Kind::Ping,
            ClientMessage::Follow(following) => Kind::Follow(following),
            ClientMessage::Refresh => Kind::Refresh,
        }
    }
}
