//! All that runs a room: greeting connections, the order of messages, timers and bots' turns.

mod bots;
mod request;

use std::mem::take;
use std::sync::Arc;

use tostadas_rules::Move;

use crate::room::Checkpoint;
use crate::{
    At, BotTurn, ConnectionId, Credentials, Delivery, Farewell, Millis, Refusal, RestoreError,
    Room, ServerMessage, Venue, Write,
};
use bots::BotTurns;
use request::Kind;
pub use request::Request;

/// A [`Room`] in conversation with its connections and bots. It does no I/O and reads no clock.
///
/// Its driver brings the connections, the storage, the engine and the time:
///
/// 1. Tell it what has happened, and call [`Session::tick`] at [`Session::next_deadline`].
/// 2. Take the [`Output`], store its writes, and only then send its deliveries.
/// 3. Answer each of its bots' turns with [`Session::bot_chose`].
///
/// Connections that come or go between two outputs are announced together.
#[derive(Clone, Debug)]
pub struct Session {
    room: Room,
    bots: BotTurns,
    output: Output,
    /// Whether the room may have changes that are not in the output yet.
    unpublished: bool,
}

/// What a session's driver must do.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Output {
    /// What to store, all or none. If that fails, drop the session and send nothing.
    pub writes: Vec<Write>,
    /// What to send, in order, once the writes are stored. A `Bye` closes its connections.
    pub deliveries: Vec<Delivery>,
    /// The moves to get from the engine. Each is asked for once.
    pub bot_turns: Vec<BotTurn>,
}

/// What became of a request. The reply to it is in the next [`Output`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Receipt {
    /// The connection is now in the room.
    Greeted,
    /// A command was obeyed, or a ping answered.
    Done,
    /// A command changed nothing.
    Refused(Refusal),
    /// The connection is told goodbye.
    Dismissed(Farewell),
}

impl Session {
    /// Runs a room that is new or restored.
    pub fn new(room: Room) -> Session {
        Session { room, bots: BotTurns::default(), output: Output::default(), unpublished: true }
    }

    /// The room as it stands.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Takes back all that has happened at the tables since a checkpoint.
    pub(crate) fn undo(&mut self, to: Checkpoint, now: Millis) -> Result<(), RestoreError> {
        self.change().undo(to, now)
    }

    /// Deals with a connection's message. A connection begins with its `hello`.
    pub fn receive(&mut self, from: ConnectionId, request: Request, now: Millis) -> Receipt {
        let is_greeted = self.room.connections().any(|id| id == from);
        if let Some(reply) = request.reply_without_room(is_greeted) {
            return self.reply(from, reply, now);
        }
        let reply = match request.0 {
            Kind::Hello { token, host_key, local } if !is_greeted => {
                match self.change().connect(from, Credentials { token, host_key, local }, now) {
                    Ok(()) => return Receipt::Greeted,
                    Err(reason) => ServerMessage::Bye { reason },
                }
            }
            Kind::Command { id, command } => {
                self.publish(now);
                let obeyed = command.and_then(|command| self.change().command(from, command, now));
                ServerMessage::answer(id, obeyed.err())
            }
            _ => {
                self.publish(now);
                self.disconnect(from, now);
                ServerMessage::Bye { reason: Farewell::BadMessage }
            }
        };
        self.reply(from, reply, now)
    }

    /// Notes that a connection is gone. Its guest keeps their seat.
    pub fn disconnect(&mut self, id: ConnectionId, now: Millis) {
        self.change().disconnect(id, now);
    }

    /// Gives a bot's answer to one of [`Output::bot_turns`]. The move is played `pause` after it
    /// was asked for, if the game is still at that moment.
    pub fn bot_chose(&mut self, at: At, played: Move, pause: Millis) {
        self.bots.choose(at, played, pause);
    }

    /// Tells the room that the server's addresses or limits have changed.
    pub fn set_venue(&mut self, venue: Arc<Venue>) {
        self.change().set_venue(venue);
    }

    /// When [`Session::tick`] must next be called. Any other call may change it.
    pub fn next_deadline(&self) -> Option<Millis> {
        self.room.next_deadline().into_iter().chain(self.bots.next_due()).min()
    }

    /// Does whatever is due. It is harmless at any time.
    pub fn tick(&mut self, now: Millis) {
        while let Some((at, played)) = self.bots.due(now) {
            self.publish(now);
            self.bots.forget(at);
            // The game may have ended or been paused while the bot thought.
            _ = self.change().bot_move(at, played, now);
        }
        self.change().tick(now);
    }

    /// Collects what there is to do since the last call.
    pub fn take_output(&mut self, now: Millis) -> Output {
        self.publish(now);
        take(&mut self.output)
    }

    fn change(&mut self) -> &mut Room {
        self.unpublished = true;
        &mut self.room
    }

    /// Any reply but a pong follows the welcome, and whatever its request has caused.
    fn reply(&mut self, to: ConnectionId, message: ServerMessage, now: Millis) -> Receipt {
        let receipt = match message {
            ServerMessage::Bye { reason } => Receipt::Dismissed(reason),
            ServerMessage::Answer { refusal: Some(refusal), .. }
            | ServerMessage::AnswerToAnyId { refusal: Some(refusal), .. } => {
                Receipt::Refused(refusal)
            }
            _ => Receipt::Done,
        };
        if message != ServerMessage::Pong {
            self.publish(now);
        }
        self.output.deliveries.push(Delivery { to: vec![to], message });
        receipt
    }

    /// Adds the room's changes to the output. It comes before each command, because a room tells of
    /// a move ahead of its other changes, which may include the table that the move is played at.
    fn publish(&mut self, now: Millis) {
        if take(&mut self.unpublished) {
            let changes = self.room.take_changes(now);
            self.output.writes.extend(changes.writes);
            self.output.deliveries.extend(changes.deliveries);
            let turns = self.room.bot_turns().into_iter();
            self.output.bot_turns.extend(turns.filter(|turn| self.bots.ask(turn.at, now)));
        }
    }
}
