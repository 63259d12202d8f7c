//! What can go wrong with a request.

use axum::extract::rejection::QueryRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde_json::json;
use tostadas_party::RoomErrorCode;

use crate::server::rooms::{Panicked, Stopped};

/// A refused request. It is sent as `{"error":{"code":…,"message":…}}`.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error(transparent)]
    Engine(#[from] tostadas_engine::Error),
    #[error(transparent)]
    Room(#[from] RoomErrorCode),
    #[error("{0}")]
    BadRequest(String),
    #[error("there is nothing at this address")]
    NotFound,
    #[error("this room keeps no results of party {0}")]
    NoSuchParty(u32),
    #[error("the party is not over, so there are no awards yet")]
    NotOver,
    #[error("guest {0} took no part in this party")]
    NoAward(u32),
    #[error("this server does not pair strangers")]
    LineClosed,
    #[error("the same device has joined the line again")]
    Replaced,
    #[error("this address does not take that method")]
    WrongMethod,
    #[error("the request is larger than the limit of {0} bytes")]
    TooLarge(usize),
    #[error("the server failed to answer")]
    Internal,
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> ApiError {
        ApiError::BadRequest(rejection.body_text())
    }
}

impl From<Stopped> for ApiError {
    fn from(_: Stopped) -> ApiError {
        ApiError::Internal
    }
}

impl From<Panicked> for ApiError {
    fn from(panicked: Panicked) -> ApiError {
        ApiError::Room(panicked.into())
    }
}

/// An error's message, which its response carries in case it is to be shown as a page.
#[derive(Clone)]
pub struct Explanation(pub String);

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let message = self.to_string();
        let coded = |code: &str| json!({ "code": code, "message": message });
        let (status, error) = match self {
            ApiError::Engine(error) => (StatusCode::BAD_REQUEST, json!(error)),
            ApiError::Room(code) => {
                (room_status(code), json!({ "code": code, "message": message }))
            }
            ApiError::BadRequest(_) => (StatusCode::BAD_REQUEST, coded("bad_request")),
            ApiError::NotFound | ApiError::NoSuchParty(_) | ApiError::NoAward(_) => {
                (StatusCode::NOT_FOUND, coded("not_found"))
            }
            ApiError::NotOver => (StatusCode::CONFLICT, coded("not_over")),
            ApiError::LineClosed => (StatusCode::FORBIDDEN, coded("line_closed")),
            ApiError::Replaced => (StatusCode::CONFLICT, coded("replaced")),
            ApiError::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, coded("wrong_method")),
            ApiError::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, coded("too_large")),
            ApiError::Internal => (StatusCode::INTERNAL_SERVER_ERROR, coded("internal")),
        };
        (status, Extension(Explanation(message)), Json(json!({ "error": error }))).into_response()
    }
}

fn room_status(code: RoomErrorCode) -> StatusCode {
    match code {
        RoomErrorCode::WrongOrigin => StatusCode::FORBIDDEN,
        RoomErrorCode::NoSuchRoom => StatusCode::NOT_FOUND,
        RoomErrorCode::TooManyGuesses | RoomErrorCode::TooManyRooms => {
            StatusCode::TOO_MANY_REQUESTS
        }
        RoomErrorCode::ServerFull | RoomErrorCode::Storage => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::BAD_REQUEST,
    }
}
