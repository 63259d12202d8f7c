//! Drives the line for strangers, and makes a room for each pair.

use tokio::sync::oneshot;
use tostadas_party::{Exit, Match, RoomErrorCode, Seek, Token};

use super::RoomLoop;
use super::lookup::random;
use crate::server::visitors::ClientAddress;

/// How a wait in line ends.
pub enum Sought {
    Found(Match),
    Nobody,
    /// The same device has asked again.
    Replaced,
    Refused(RoomErrorCode),
}

pub struct Seeker {
    from: ClientAddress,
    answer: oneshot::Sender<Sought>,
}

impl Seeker {
    /// One who has just hung up is like one who does not turn up, and the room sees to that.
    fn tell(self, sought: Sought) {
        _ = self.answer.send(sought);
    }
}

impl RoomLoop {
    /// Puts somebody in line, for as long as they keep what this gives.
    pub fn seek(
        &mut self,
        seek: Seek,
        from: ClientAddress,
    ) -> Result<oneshot::Receiver<Sought>, RoomErrorCode> {
        self.check_room_for(&[from])?;
        let (answer, sought) = oneshot::channel();
        if let Some(replaced) = self.line.join(Seeker { from, answer }, seek, self.now) {
            replaced.tell(Sought::Replaced);
        }
        Ok(sought)
    }

    pub(super) fn serve_line(&mut self) {
        self.line.retain(|seeker| !seeker.answer.is_closed());
        for exit in self.line.take_exits(self.now) {
            match exit {
                Exit::Lapsed(seeker) => seeker.tell(Sought::Nobody),
                Exit::Paired(two) => self.seat(two),
            }
        }
    }

    fn seat(&mut self, two: [Seeker; 2]) {
        match self.room_for_strangers([two[0].from, two[1].from]) {
            Ok(seats) => {
                two.into_iter().zip(seats).for_each(|(it, seat)| it.tell(Sought::Found(seat)))
            }
            // It may be the limit of only one of them, who is told so on asking again.
            Err(RoomErrorCode::TooManyRooms) => {
                two.into_iter().for_each(|it| it.tell(Sought::Nobody))
            }
            Err(code) => two.into_iter().for_each(|it| it.tell(Sought::Refused(code))),
        }
    }

    fn room_for_strangers(
        &mut self,
        from: [ClientAddress; 2],
    ) -> Result<[Match; 2], RoomErrorCode> {
        let (tokens, now) = ([random()?, random()?].map(Token::from_random), self.now);
        let code = self.create(&from, |room| room.for_strangers(tokens.each_ref(), now))?.code;
        Ok(tokens.map(|token| Match { code, token }))
    }
}
