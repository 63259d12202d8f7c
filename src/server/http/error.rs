//! What can go wrong with a request.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;
use tostadas_party::RoomErrorCode;

use crate::server::rooms::Stopped;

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
    #[error("this address does not take that method")]
    WrongMethod,
    #[error("the request is larger than the limit of {0} bytes")]
    TooLarge(usize),
    #[error("the server failed to answer")]
    Internal,
}

impl From<Stopped> for ApiError {
    fn from(_: Stopped) -> ApiError {
        ApiError::Internal
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let (status, code) = match &self {
            ApiError::Engine(error) => {
                return (StatusCode::BAD_REQUEST, Json(json!({ "error": error }))).into_response();
            }
            ApiError::Room(code) => {
                let body = json!({ "error": { "code": code, "message": self.to_string() } });
                return (room_status(*code), Json(body)).into_response();
            }
            ApiError::BadRequest(_) => (StatusCode::BAD_REQUEST, "bad_request"),
            ApiError::NotFound => (StatusCode::NOT_FOUND, "not_found"),
            ApiError::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "wrong_method"),
            ApiError::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            ApiError::Internal => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
        };
        let body = json!({ "error": { "code": code, "message": self.to_string() } });
        (status, Json(body)).into_response()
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
