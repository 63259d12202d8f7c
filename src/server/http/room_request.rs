//! What every route about a room takes from its request.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use tostadas_party::{Code, GameId, History, Room, RoomErrorCode};

use super::error::ApiError;
use super::{origin, visitor};
use crate::server::log::{self, Level};
use crate::server::options::Options;
use crate::server::rooms::Handle;
use crate::server::visitors::Visitor;

/// The state of those routes.
#[derive(Clone)]
pub struct Rooms {
    pub room_loop: Handle,
    pub options: Arc<Options>,
}

impl Rooms {
    pub async fn read<T: Send + 'static>(
        &self,
        code: Code,
        visitor: Visitor,
        question: impl FnOnce(&Room) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        Ok(self.room_loop.ask(move |rooms| rooms.read(code, visitor.address, question)).await??)
    }

    pub async fn history(
        &self,
        code: Code,
        visitor: Visitor,
        after: GameId,
    ) -> Result<History, ApiError> {
        Ok(self.room_loop.ask(move |rooms| rooms.history(code, visitor.address, after)).await??)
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
