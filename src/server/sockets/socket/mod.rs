//! One WebSocket: its rate, its heartbeat, what waits for it, and its end.

#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind, Write};
use std::net::{Shutdown, TcpStream};

use tostadas_party::{Code, Farewell, Millis, ServerMessage};
use tungstenite::error::ProtocolError;
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{Data, OpCode};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Bytes, Error, Message, Utf8Bytes, WebSocket};

use super::stream::Stream;
use crate::server::log::{self, Level};
use crate::server::options::Limits;
use crate::server::visitors::{Permit, Rate, RateLimit, Visitor};

/// How long a socket that has been told why may take to close. Closing it ourselves while it
/// still sends would reset it, and the reason could be lost.
const LINGER: Millis = 2000;
/// Each of these that a client sends counts as one more message.
const BYTES_A_MESSAGE: usize = 1024;
/// An outbox is kept for the next turn if it is no larger than a move needs.
const KEPT_BYTES: usize = 512;

/// A stream that has finished its handshake.
pub struct Arrival {
    pub stream: TcpStream,
    /// What the client sent behind the handshake.
    pub unread: Vec<u8>,
    /// The code in its URL, if that is a code.
    pub room: Option<Code>,
    pub visitor: Visitor,
}

pub struct Heard {
    pub text: Utf8Bytes,
    pub room: Option<Code>,
    pub visitor: Visitor,
    /// Whether its room has taken its hello.
    pub greeted: bool,
    pub too_fast: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Open,
    /// The farewell goes out at the end of this turn.
    Leaving(Farewell),
    Lingering,
    Dead,
}

pub struct Socket {
    pub link: WebSocket<Stream>,
    pub room: Option<Code>,
    pub visitor: Visitor,
    /// Whether its room counts it as connected.
    pub greeted: bool,
    pub phase: Phase,
    /// Whether it waits for its turn to be read, as it does from the start.
    pub is_unread: bool,
    /// The frames that wait for this turn's commit.
    pub outbox: Vec<u8>,
    /// Since when the system has not taken all that was sent.
    behind_since: Option<Millis>,
    /// When it came, when it was last heard once greeted, or when it was told goodbye.
    since: Millis,
    pinged: bool,
    max_backlog: usize,
    rate_limit: RateLimit,
    _permit: Option<Permit>,
}

impl Socket {
    pub fn new(arrival: Arrival, permit: Option<Permit>, limits: &Limits, now: Millis) -> Socket {
        // The system would let megabytes pile up for each socket that does not read.
        let _ = socket2::SockRef::from(&arrival.stream).set_send_buffer_size(64 * 1024);
        let config = WebSocketConfig::default()
            .read_buffer_size(512)
            .write_buffer_size(0)
            .max_message_size(Some(limits.max_message_bytes))
            .max_frame_size(Some(limits.max_message_bytes));
        let stream = mio::net::TcpStream::from_std(arrival.stream);
        let stream = Stream::new(stream, limits.max_message_bytes + 64 * 1024);
        Socket {
            link: WebSocket::from_partially_read(
                stream,
                arrival.unread,
                Role::Server,
                Some(config),
            ),
            room: arrival.room,
            visitor: arrival.visitor,
            greeted: false,
            phase: if permit.is_some() { Phase::Open } else { Phase::Leaving(Farewell::Crowded) },
            is_unread: true,
            outbox: Vec::new(),
            behind_since: None,
            since: now,
            pinged: false,
            max_backlog: limits.max_backlog_bytes,
            rate_limit: RateLimit::default(),
            _permit: permit,
        }
    }

    pub fn note_greeted(&mut self, now: Millis) {
        (self.greeted, self.since, self.pinged) = (true, now, false);
    }

    pub fn is_behind(&self) -> bool {
        self.behind_since.is_some()
    }

    /// The next text message, if there is one and the socket may still be heard.
    pub fn read(&mut self, rate: Rate, now: Millis) -> Option<Heard> {
        if self.phase == Phase::Lingering {
            self.discard_input();
        }
        while self.phase == Phase::Open {
            let before = self.link.get_ref().received;
            let message = self.link.read();
            let bulk = self.link.get_ref().received / BYTES_A_MESSAGE - before / BYTES_A_MESSAGE;
            self.rate_limit.spend(bulk + usize::from(message.is_ok()), rate, now);
            let used = self.rate_limit.used(rate, now);
            if self.greeted && message.is_ok() {
                (self.since, self.pinged) = (now, false);
            }
            self.phase = match message {
                Err(Error::Capacity(_)) => Phase::Leaving(Farewell::TooLarge),
                _ if used > 2 * rate.burst => Phase::Leaving(Farewell::TooFast),
                Ok(Message::Text(text)) => {
                    let Socket { room, visitor, greeted, .. } = *self;
                    return Some(Heard {
                        text,
                        room,
                        visitor,
                        greeted,
                        too_fast: used > rate.burst,
                    });
                }
                Ok(Message::Ping(_) | Message::Pong(_)) => Phase::Open,
                Ok(Message::Close(_)) => {
                    let _ = self.link.flush();
                    let _ = self.link.get_mut().send(&[]);
                    Phase::Dead
                }
                Err(Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => Phase::Dead,
                Ok(_) | Err(Error::Utf8(_) | Error::Protocol(_)) => {
                    Phase::Leaving(Farewell::BadMessage)
                }
                Err(Error::Io(error)) => match error.kind() {
                    ErrorKind::WouldBlock => return None,
                    ErrorKind::Interrupted => Phase::Open,
                    ErrorKind::QuotaExceeded => Phase::Leaving(Farewell::TooFast),
                    _ => Phase::Dead,
                },
                Err(_) => Phase::Dead,
            };
        }
        None
    }

    fn discard_input(&mut self) {
        let discarded = io::copy(self.link.get_mut(), &mut io::sink());
        if !discarded.is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
            self.phase = Phase::Dead;
        }
    }

    /// Adds a text message to the outbox.
    pub fn queue(&mut self, text: &[u8]) {
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        // Memory takes any write.
        let _ = header.format(text.len() as u64, &mut self.outbox);
        self.outbox.extend(text);
    }

    /// Sends the outbox in one system call, and never waits.
    pub fn flush(&mut self, now: Millis) {
        // The outbox does not count, as a large room's welcome can be over the limit by itself.
        let is_full = self.link.get_ref().backlog() > self.max_backlog && !self.outbox.is_empty();
        if is_full && self.phase == Phase::Open {
            self.outbox.clear();
            self.phase = Phase::Leaving(Farewell::TooSlow);
        }
        if let Phase::Leaving(reason) = self.phase {
            if let Some(cause) = fault(reason) {
                log::refusal(Level::Info, self.visitor.address, reason, cause);
            }
            self.queue(&serde_json::to_vec(&ServerMessage::Bye { reason }).unwrap_or_default());
            let _ = self.link.get_mut().write(&std::mem::take(&mut self.outbox));
            let _ = self.link.close(None);
            (self.phase, self.since) = (Phase::Lingering, now);
        }
        let stream = self.link.get_mut();
        if self.phase == Phase::Dead || stream.send(&self.outbox).is_err() {
            self.phase = Phase::Dead;
            return;
        }
        self.outbox.clear();
        if self.outbox.capacity() > KEPT_BYTES {
            self.outbox = Vec::new();
        }
        self.behind_since = (stream.backlog() > 0).then(|| self.behind_since.unwrap_or(now));
        if self.phase == Phase::Lingering && !self.is_behind() {
            let _ = self.link.get_ref().stream.shutdown(Shutdown::Write);
        }
    }

    /// Pings a quiet socket or gives up on it, and says whether it did either.
    pub fn check_pulse(&mut self, drop_after: Millis, now: Millis) -> bool {
        let silence = now.saturating_sub(self.since);
        match self.phase {
            Phase::Lingering if silence >= LINGER => self.phase = Phase::Dead,
            Phase::Open if self.behind_since.is_some_and(|since| now >= since + drop_after) => {
                self.phase = Phase::Leaving(Farewell::TooSlow);
            }
            Phase::Open if silence >= drop_after && self.greeted => self.phase = Phase::Dead,
            Phase::Open if silence >= drop_after => {
                self.phase = Phase::Leaving(Farewell::BadMessage)
            }
            Phase::Open if silence >= drop_after * 2 / 5 && !self.pinged => {
                self.pinged = true;
                let _ = self.link.send(Message::Ping(Bytes::new()));
            }
            _ => return false,
        }
        true
    }
}

/// What a client did to earn a farewell. The others are routine, or logged where they are decided.
fn fault(reason: Farewell) -> Option<&'static str> {
    match reason {
        Farewell::TooLarge => Some("--max-message-bytes"),
        Farewell::TooFast => Some("--max-message-rate"),
        Farewell::TooSlow => Some("--max-backlog-bytes, or --drop-after"),
        Farewell::BadMessage => Some("not the protocol, or no hello"),
        Farewell::UnsupportedProtocol => Some("a client of another release"),
        _ => None,
    }
}
