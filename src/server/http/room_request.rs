//! What every route about a room takes from its request.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use tostadas_party::{Code, GameId, History, Room, RoomErrorCode};

use super::error::ApiError;
use super::workers::Workers;
use super::{origin, visitor};
use crate::server::log::{self, Level};
use crate::server::options::Options;
use crate::server::rooms::{Handle, Panicked, RoomLoop};
use crate::server::store::StoreError;
use crate::server::visitors::{ClientAddress, Visitor};

/// The most questions that the room loop answers in a turn, and so that a move can wait behind.
const QUESTIONS_AT_A_TIME: usize = 8;

/// The state of those routes.
#[derive(Clone)]
pub struct Rooms {
    pub room_loop: Handle,
    pub options: Arc<Options>,
    questions: Arc<Workers>,
    downloads: Arc<Workers>,
}

impl Rooms {
    pub fn new(room_loop: Handle, options: Arc<Options>) -> Rooms {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let questions = Workers::new(QUESTIONS_AT_A_TIME).into();
        // The other cores are left to the games.
        let downloads = Workers::new((cores / 2).max(1)).into();
        Rooms { room_loop, options, questions, downloads }
    }

    /// Asks the room loop something that is quick to answer.
    pub async fn ask<T: Send + 'static>(
        &self,
        visitor: Visitor,
        question: impl FnOnce(&mut RoomLoop, ClientAddress) -> Result<T, RoomErrorCode> + Send + 'static,
    ) -> Result<T, ApiError> {
        let place = self.questions.reserve(visitor.address).await.ok_or(ApiError::Internal)?;
        let answer = self.room_loop.ask(move |rooms| {
            // A question stays in line even if its asker has hung up.
            let _held_until_answered = place;
            question(rooms, visitor.address)
        });
        Ok(answer.await??)
    }

    /// Has a worker do something slow.
    pub async fn write<T: Send + 'static>(
        &self,
        visitor: Visitor,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        Ok(self.downloads.run(visitor.address, work).await.ok_or(Panicked)?)
    }

    /// Has a worker write something from a copy of a room.
    pub async fn write_from_room<T: Send + 'static>(
        &self,
        code: Code,
        visitor: Visitor,
        write: impl FnOnce(&Room) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        // The worker comes first, so that those who wait for one hold no copies.
        let worker = self.downloads.reserve(visitor.address).await.ok_or(ApiError::Internal)?;
        let room =
            self.ask(visitor, move |rooms, from| rooms.read(code, from, Room::clone)).await?;
        Ok(worker.run(move || write(&room)).await.ok_or(Panicked)?)
    }

    /// Has a worker read a page of a room's history, and write something from it.
    pub async fn write_from_history<T: Send + 'static>(
        &self,
        code: Code,
        visitor: Visitor,
        after: GameId,
        write: impl FnOnce(History) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let archive = self.ask(visitor, move |rooms, from| rooms.archive(code, from)).await?;
        let work = move || archive.history(code, after).map(write).map_err(StoreError::log);
        Ok(self.write(visitor, work).await?.map_err(|()| RoomErrorCode::Storage)?)
    }
}

impl FromRequestParts<Rooms> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, rooms: &Rooms) -> Result<Visitor, ApiError> {
        let visitor = visitor::identify(parts, &rooms.options)?;
        if !origin::is_ours(&parts.headers, &rooms.options) {
            let code = RoomErrorCode::WrongOrigin;
            log::refusal(Level::Info, visitor.address, code, origin::describe(&parts.headers));
            return Err(code.into());
        }
        Ok(visitor)
    }
}

/// The code in a path, as it was typed.
pub type TypedCode = Result<Path<String>, PathRejection>;

pub fn code(typed: TypedCode) -> Result<Code, RoomErrorCode> {
    typed.ok().and_then(|Path(text)| text.parse().ok()).ok_or(RoomErrorCode::BadCode)
}
