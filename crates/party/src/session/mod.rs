//! All that runs a room: greeting connections, the order of messages, timers and bots' turns.

mod bots;
mod request;

use std::collections::BTreeMap;
use std::mem::take;
use std::sync::Arc;

use tostadas_rules::Move;

use crate::room::Checkpoint;
use crate::{
    At, BotTurn, Changes, ConnectionId, Credentials, Delivery, Farewell, Millis, Refusal,
    RestoreError, Room, ServerMessage, Venue, Write,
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
/// What happens between two outputs is stored and announced together, as far as it can be.
#[derive(Clone, Debug)]
pub struct Session {
    room: Room,
    /// As a pointer, so that a build that sends nothing can leave the protocols out.
    take_changes: fn(&mut Room, Millis) -> Changes,
    bots: BotTurns,
    output: Output,
    /// They wait for the changes that their requests have caused.
    replies: Vec<Delivery>,
    /// The replies to connections that are behind.
    held: BTreeMap<ConnectionId, Vec<Delivery>>,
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
    /// A command was obeyed, or another request met.
    Done,
    /// A command changed nothing.
    Refused(Refusal),
    /// The connection is told goodbye.
    Dismissed(Farewell),
}

impl Session {
    /// Runs a room that is new or restored.
    pub fn new(room: Room) -> Session {
        Session::with(room, Room::take_changes)
    }

    /// For a driver that looks at the room itself, and wants only the moves and the finished games.
    pub(crate) fn without_news(room: Room) -> Session {
        Session::with(room, |room, _| room.take_writes())
    }

    fn with(room: Room, take_changes: fn(&mut Room, Millis) -> Changes) -> Session {
        let (bots, output, replies, held) = Default::default();
        Session { room, take_changes, bots, output, replies, held, unpublished: true }
    }

    /// The room as it stands.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Takes back all that has happened at the tables since a checkpoint.
    pub(crate) fn undo(&mut self, to: Checkpoint, now: Millis) -> Result<(), RestoreError> {
        self.change(now).undo(to, now)
    }

    /// Deals with a connection's message. A connection begins with its `hello`.
    pub fn receive(&mut self, from: ConnectionId, request: Request, now: Millis) -> Receipt {
        let is_greeted = self.room.connections().any(|id| id == from);
        if let Some(reply) = request.reply_without_room(is_greeted) {
            return self.reply(from, reply);
        }
        let reply = match request.0 {
            Kind::Hello { token, host_key, local, following } if !is_greeted => {
                // It may replace a connection that has yet to get its reply.
                if !self.replies.is_empty() {
                    self.publish(now);
                }
                let room = self.change(now);
                match room.connect(from, Credentials { token, host_key, local }, now) {
                    Ok(()) => {
                        following.into_iter().for_each(|it| room.follow(from, it));
                        return Receipt::Greeted;
                    }
                    Err(reason) => ServerMessage::Bye { reason },
                }
            }
            Kind::Command { id, command } => {
                let obeyed = command.and_then(|command| {
                    if self.room.awaits_welcome(from) || self.room.is_overdue_before(&command) {
                        self.publish(now);
                    }
                    self.change(now).command(from, command, now)
                });
                ServerMessage::answer(id, obeyed.err())
            }
            Kind::Ping => ServerMessage::Pong,
            Kind::Follow(following) if self.room.speaks_patches(from) => {
                self.change(now).follow(from, following);
                return Receipt::Done;
            }
            Kind::Refresh if self.room.speaks_patches(from) => {
                self.change(now).welcome_again(from);
                return Receipt::Done;
            }
            _ => {
                self.publish(now);
                self.disconnect(from, now);
                ServerMessage::Bye { reason: Farewell::BadMessage }
            }
        };
        self.reply(from, reply)
    }

    /// Notes that a connection has yet to read what it was sent, or has read it all. While it is
    /// behind it is sent nothing, and then all that it has missed in one piece.
    pub fn set_behind(&mut self, id: ConnectionId, is_behind: bool) {
        self.unpublished = true;
        self.room.set_behind(id, is_behind);
        self.replies.splice(..0, self.held.remove(&id).unwrap_or_default());
    }

    /// Notes that a connection is gone. Its guest keeps their seat.
    pub fn disconnect(&mut self, id: ConnectionId, now: Millis) {
        self.change(now).disconnect(id, now);
        self.held.remove(&id);
    }

    /// Gives a bot's answer to one of [`Output::bot_turns`]. The move is played `pause` after it
    /// was asked for, if the game is still at that moment.
    pub fn bot_chose(&mut self, at: At, played: Move, pause: Millis) {
        self.bots.choose(at, played, pause);
    }

    /// Tells the room that the server's addresses or limits have changed.
    pub fn set_venue(&mut self, venue: Arc<Venue>) {
        self.unpublished = true;
        self.room.set_venue(venue);
    }

    /// When [`Session::tick`] must next be called. Any other call may change it.
    pub fn next_deadline(&self) -> Option<Millis> {
        let deadlines =
            [self.room.next_deadline(), self.room.broadcast_deadline(), self.bots.next_due()];
        deadlines.into_iter().flatten().min()
    }

    /// Does whatever is due. It is harmless at any time.
    pub fn tick(&mut self, now: Millis) {
        while let Some((at, played)) = self.bots.due(now) {
            self.publish(now);
            self.bots.forget(at);
            // The game may have ended or been paused while the bot thought.
            _ = self.change(now).bot_move(at, played, now);
        }
        self.change(now).tick(now);
    }

    /// Collects what there is to do since the last call.
    pub fn take_output(&mut self, now: Millis) -> Output {
        self.publish(now);
        take(&mut self.output)
    }

    /// What a timer does may be a move, or clear a table, so what came before it goes out first.
    fn change(&mut self, now: Millis) -> &mut Room {
        if self.room.next_deadline().is_some_and(|deadline| deadline <= now) {
            self.publish(now);
        }
        self.unpublished = true;
        &mut self.room
    }

    fn reply(&mut self, to: ConnectionId, message: ServerMessage) -> Receipt {
        let receipt = match message {
            ServerMessage::Bye { reason } => Receipt::Dismissed(reason),
            ServerMessage::Answer { refusal: Some(refusal), .. }
            | ServerMessage::AnswerToAnyId { refusal: Some(refusal), .. } => {
                Receipt::Refused(refusal)
            }
            _ => Receipt::Done,
        };
        self.room.hurry(to);
        self.unpublished = true;
        self.replies.push(Delivery { to: vec![to], message });
        receipt
    }

    /// Adds the room's changes to the output, and then the replies to what caused them.
    fn publish(&mut self, now: Millis) {
        if take(&mut self.unpublished) {
            let changes = (self.take_changes)(&mut self.room, now);
            self.output.writes.extend(changes.writes);
            self.output.deliveries.extend(changes.deliveries);
            let turns = self.room.bot_turns().into_iter();
            self.output.bot_turns.extend(turns.filter(|turn| self.bots.ask(turn.at, now)));
        }
        for reply in self.replies.drain(..) {
            match reply.to[0] {
                id if self.room.is_behind(id) => self.held.entry(id).or_default().push(reply),
                _ => self.output.deliveries.push(reply),
            }
        }
    }
}
