//! Making and finding rooms, within each address's limits.

use tostadas_party::{Code, CreatedRoom, OwnRoom, PairStatus, Room, RoomErrorCode, Token};

use super::clock::date;
use super::guard::{GuardedSession, Panicked, guard};
use super::open_room::OpenRoom;
use super::{RoomLoop, logged};
use crate::server::log::{self, Level};
use crate::server::store::Archive;
use crate::server::visitors::ClientAddress;

impl RoomLoop {
    /// Makes a room, which counts against each of the addresses that it is for.
    pub fn create(
        &mut self,
        addresses: &[ClientAddress],
        prepare: impl FnOnce(Room) -> Room,
    ) -> Result<CreatedRoom, RoomErrorCode> {
        self.check_room_for(addresses)?;
        let code = loop {
            let Some(code) = Code::from_random(u32::from_le_bytes(random()?)) else { continue };
            if !logged(self.store.has(code)).ok_or(RoomErrorCode::Storage)? {
                break code;
            }
        };
        let (host_key, seed) = (Token::from_random(random()?), u64::from_le_bytes(random()?));
        let room =
            guard(|| prepare(Room::new(code, &host_key, seed, self.venue.clone(), self.now)))?;
        let mut session = GuardedSession::new(room)?;
        let writes = session.change(|session| session.take_output(self.now).writes)?;
        logged(self.store.create(code, writes, date())).ok_or(RoomErrorCode::Storage)?;
        let open = self.rooms.entry(code).or_insert(OpenRoom::new(session, self.now));
        for &from in addresses {
            self.new_rooms.spend(from, self.now);
            open.remember(from);
        }
        Ok(CreatedRoom { code, host_key })
    }

    pub(super) fn check_room_for(&self, addresses: &[ClientAddress]) -> Result<(), RoomErrorCode> {
        for &from in addresses {
            if self.new_rooms.is_spent(from, self.now) {
                return refuse(Level::Info, from, RoomErrorCode::TooManyRooms, "--max-room-rate");
            }
            if self.store.rooms() >= self.limits.max_rooms {
                return refuse(Level::Warn, from, RoomErrorCode::ServerFull, "--max-rooms");
            }
        }
        Ok(())
    }

    /// How a room for two stands for one of them. A wrong token gets what a wrong code does, so
    /// neither is a guess. The room stays out of memory, and no nearer to or further from expiry.
    pub fn status(&self, own: &OwnRoom) -> Result<Option<PairStatus>, RoomErrorCode> {
        let ask = |session: &GuardedSession| session.read(|room| room.status(&own.token));
        let status = match self.rooms.get(&own.code) {
            Some(open) => Some(ask(&open.session)),
            None => self.load(own.code)?.as_ref().map(ask),
        };
        Ok(status.transpose()?.flatten())
    }

    /// Answers a question about a room.
    pub fn read<T>(
        &mut self,
        code: Code,
        from: ClientAddress,
        question: impl FnOnce(&Room) -> T,
    ) -> Result<T, RoomErrorCode> {
        Ok(self.find(code, from)?.session.read(question)?)
    }

    /// The way to a room's finished games, which are too slow to read on this thread.
    pub fn archive(&mut self, code: Code, from: ClientAddress) -> Result<Archive, RoomErrorCode> {
        self.find(code, from)?;
        Ok(self.store.archive())
    }

    /// Brings a room into memory. An address that has guessed too often is told nothing, except
    /// about rooms that it has found before: one guest's guessing must not shut out the party.
    pub(super) fn find(
        &mut self,
        code: Code,
        from: ClientAddress,
    ) -> Result<&OpenRoom, RoomErrorCode> {
        let is_known = self.rooms.get(&code).is_some_and(|open| open.remembers(from));
        if !is_known && self.wrong_codes.is_spent(from, self.now) {
            return refuse(Level::Info, from, RoomErrorCode::TooManyGuesses, "--max-guesses");
        }
        if !self.rooms.contains_key(&code) {
            match self.load(code)? {
                Some(session) => drop(self.rooms.insert(code, OpenRoom::new(session, self.now))),
                None => self.wrong_codes.spend(from, self.now),
            }
        }
        let open = self.rooms.get_mut(&code).ok_or(RoomErrorCode::NoSuchRoom)?;
        open.remember(from);
        open.visit(self.now);
        Ok(open)
    }

    fn load(&self, code: Code) -> Result<Option<GuardedSession>, RoomErrorCode> {
        let cause = match guard(|| self.store.load(code, self.venue.clone(), self.now)) {
            Ok(Ok(room)) => return Ok(room.map(GuardedSession::new).transpose()?),
            Ok(Err(error)) => error.to_string(),
            Err(Panicked) => "it runs into a bug; the room was left as it is".into(),
        };
        log::sparingly(Level::Error, "room", format!("cannot open room {code}: {cause}"));
        Err(RoomErrorCode::Storage)
    }
}

fn refuse<T>(
    level: Level,
    from: ClientAddress,
    code: RoomErrorCode,
    limit: &str,
) -> Result<T, RoomErrorCode> {
    log::refusal(level, from, code, limit);
    Err(code)
}

pub(super) fn random<const N: usize>() -> Result<[u8; N], RoomErrorCode> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map(|()| bytes).map_err(|error| {
        let line = format!("the system gives no random numbers, so no room can be made: {error}");
        log::sparingly(Level::Error, "random", line);
        RoomErrorCode::Storage
    })
}
