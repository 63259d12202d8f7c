//! Drives a [`Session`] for a party that lives on one device, and remembers nothing.
//!
//! The page keeps the party. Each request opens it as a server would after a restart, connects to
//! it as its host, does one thing, and gives it back.

mod messages;

use std::sync::Arc;

use crate::room::{Checkpoint, check_stored};
use crate::{
    Boards, ClientMessage, Code, Command, ConnectionId, Limits, Millis, PROTOCOL, Progress,
    Receipt, Refusal, RestoreError, Room, Session, Token, Venue, Write, download,
};
use messages::{PartyFault, PartyReply, PartyRequest, Preview, Turn, Wish};
pub(crate) use messages::{SavedGame, SavedParty};

pub(crate) const MOST_GUESTS: usize = 32;

const PAGE: ConnectionId = ConnectionId(1);
/// Later than any real moment, and early enough to add to.
const LATEST: Millis = 1 << 53;
const DAMAGED: PartyReply = PartyReply::Fault(PartyFault::Damaged);

/// Answers the page's request about its party on one device. The JSON is the page's own business,
/// and may change with each release.
pub fn respond_on_one_device(request: &str) -> String {
    let reply = match serde_json::from_str(request) {
        Ok(request) => respond(request).unwrap_or_else(|refusal| refusal),
        Err(_) => PartyReply::Fault(PartyFault::OtherRelease),
    };
    serde_json::to_string(&reply).expect("a reply holds only what JSON can")
}

fn respond(request: PartyRequest) -> Result<PartyReply, PartyReply> {
    let PartyRequest { saved, now, elapsed, wish } = request;
    // Opening the party this long ago has its clock run for just so long.
    let thought = saved.as_ref().map_or(0, |saved| saved.thought).saturating_add(elapsed);
    let now = now.max(thought).min(LATEST);
    let then = now.saturating_sub(thought);
    let room = saved.map(|saved| restore(&saved, then)).ok_or(DAMAGED).and_then(|room| room);
    match wish {
        Wish::Preview { names, boards } => {
            let room = gather(&names, boards, room.ok(), 0, now)?;
            let (names, estimates, limits) = (room.names(), room.formats(), venue().limits);
            Ok(PartyReply::Preview(Preview {
                names,
                characters: room.characters(),
                estimates,
                limits,
            }))
        }
        Wish::Begin { names, boards, plan, seed } => {
            let mut room = gather(&names, boards, room.ok(), seed.into(), now)?;
            room.begin(plan, now)?;
            close(open(room, now), None, None, now)
        }
        Wish::Look => play(open(room?, then), None, now),
        Wish::Command(command) => play(open(room?, then), Some(command), now),
        Wish::Undo { checkpoint, force } => undo(open(room?, then), &checkpoint, force, now),
        Wish::Results { party: None } => Ok(PartyReply::File(room?.results_csv())),
        Wish::Results { party: Some(party) } => {
            Ok(PartyReply::File(room?.results_csv_of(party).ok_or(Refusal::Stale)?))
        }
        Wish::GamesCsv(games) => Ok(PartyReply::File(download::games_csv(&games))),
        Wish::GamesTxt(games) => Ok(PartyReply::File(download::records(None, &games))),
    }
}

fn venue() -> Arc<Venue> {
    Venue { limits: Limits { guests: MOST_GUESTS, ..Limits::default() }, ..Venue::default() }.into()
}

/// It guards nothing, as whoever has the party has all of it.
fn host_key() -> Token {
    Token::from_random([0; 16])
}

fn gather(
    names: &[String],
    boards: Boards,
    last: Option<Room>,
    seed: u64,
    now: Millis,
) -> Result<Room, Refusal> {
    let mut room = Room::new(Code::UNLISTED, &host_key(), seed, venue(), now);
    room.gather(names, boards, last)?;
    Ok(room)
}

fn restore(saved: &SavedParty, now: Millis) -> Result<Room, PartyReply> {
    let progress = |game| {
        let found = saved.games.iter().find(|it| it.game == game).cloned();
        Ok::<_, RestoreError>(found.map(Progress::from).unwrap_or_default())
    };
    check_stored(&saved.state)?;
    let room = Room::restore(&saved.state, progress, venue(), now)?;
    room.check_one_device()?;
    Ok(room)
}

fn open(room: Room, now: Millis) -> Session {
    let mut session = Session::without_news(room);
    let hello =
        ClientMessage::Hello { protocol: PROTOCOL, token: None, host_key: Some(host_key()) };
    session.receive(PAGE, hello.into(), now);
    session
}

fn play(
    mut session: Session,
    command: Option<Command>,
    now: Millis,
) -> Result<PartyReply, PartyReply> {
    // What follows from clearing a table belongs to the result that was on it.
    let is_sequel = matches!(command, Some(Command::ClearTable { .. })) && !is_due(&session, now);
    let before = (!is_sequel && !session.room().is_over()).then(|| session.room().checkpoint());
    session.tick(now);
    let receipt = command.map(|command| match command {
        // These would leave a party that is not one for one device.
        Command::Start { .. } | Command::AddGuest { .. } => Receipt::Refused(Refusal::WrongFormat),
        // Only the time of the move in hand is saved, so a whole game's cannot be limited.
        Command::SetLimit { seconds: Some(_) } => Receipt::Refused(Refusal::WrongFormat),
        command => session.receive(PAGE, ClientMessage::Command { id: 0, command }.into(), now),
    });
    let refusal = if let Some(Receipt::Refused(refusal)) = receipt { Some(refusal) } else { None };
    close(session, before, refusal, now)
}

fn undo(
    mut session: Session,
    checkpoint: &str,
    force: bool,
    now: Millis,
) -> Result<PartyReply, PartyReply> {
    check_stored(checkpoint)?;
    let checkpoint = serde_json::from_str(checkpoint).map_err(RestoreError::from)?;
    // A clock that has run out is a later result than the checkpoint's.
    if is_due(&session, now) {
        let before = session.room().checkpoint();
        session.tick(now);
        return close(session, Some(before), Some(Refusal::Stale), now);
    }
    let refusal = session.room().check_undo(&checkpoint, force).err();
    if refusal.is_none() {
        session.undo(checkpoint, now)?;
    }
    close(session, None, refusal, now)
}

fn is_due(session: &Session, now: Millis) -> bool {
    session.next_deadline().is_some_and(|deadline| deadline <= now)
}

fn close(
    mut session: Session,
    before: Option<Checkpoint>,
    refusal: Option<Refusal>,
    now: Millis,
) -> Result<PartyReply, PartyReply> {
    let finished = |write| if let Write::Finished(game) = write { Some(*game) } else { None };
    let finished = session.take_output(now).writes.into_iter().filter_map(finished).collect();
    let room = session.room();
    let checkpoint = before.and_then(|before| room.conclude(before));
    let as_text = |(undoable, it)| Some((undoable, serde_json::to_string::<Checkpoint>(&it).ok()?));
    Ok(PartyReply::Party(Box::new(Turn {
        saved: room.save(now),
        finished,
        checkpoint: checkpoint.and_then(as_text),
        welcome: room.whole(now).ok_or(DAMAGED)?,
        summary: room.summary(),
        refusal,
        due: session.next_deadline().map(|deadline| deadline.saturating_sub(now)),
    })))
}
