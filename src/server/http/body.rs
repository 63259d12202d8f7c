//! Reads a request's body, and says what is wrong with it in the terms of the other errors.

use axum::extract::rejection::StringRejection;
use axum::http::StatusCode;
use serde::de::DeserializeOwned;

use super::error::ApiError;

pub type Body = Result<String, StringRejection>;

/// `limit` is the one that the route has.
pub fn text(body: Body, limit: usize) -> Result<String, ApiError> {
    body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => ApiError::TooLarge(limit),
        _ => ApiError::BadRequest(rejection.body_text()),
    })
}

pub fn json<T: DeserializeOwned>(body: Body, limit: usize) -> Result<T, ApiError> {
    serde_json::from_str(&text(body, limit)?)
        .map_err(|error| ApiError::BadRequest(format!("the request cannot be read: {error}")))
}
