//! The routes for rooms for two: making one, asking how some stand, and the line for strangers.

use std::collections::HashSet;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};
use tostadas_party::{OwnRooms, PairStatuses, Room, RoomInfo, Terms};

use super::body::{self, Body};
use super::error::ApiError;
use super::room_request::Rooms;
use crate::server::rooms::Sought;
use crate::server::visitors::Visitor;

/// In bytes. Asking about the most rooms takes about 3,000.
const LIMIT: usize = 8192;
/// Asking about rooms counts as no guess, so how long it takes must not tell which exist.
const STATUS_TIME: Duration = Duration::from_millis(25);

pub fn routes() -> Router<Rooms> {
    Router::new()
        .route("/api/pairs", post(create))
        .route("/api/pairs/status", post(status))
        .route("/api/line", get(is_open).post(seek))
        .layer(DefaultBodyLimit::max(LIMIT))
}

async fn create(
    State(rooms): State<Rooms>,
    visitor: Visitor,
    terms: Body,
) -> Result<(StatusCode, Json<RoomInfo>), ApiError> {
    let terms: Terms = body::json(terms, LIMIT)?;
    terms.check().map_err(|refusal| ApiError::BadRequest(refusal.to_string()))?;
    let created = rooms.ask(visitor, move |rooms, from| {
        let code = rooms.create(&[from], |room| room.for_friends(terms))?.code;
        rooms.read(code, from, Room::info)
    });
    Ok((StatusCode::CREATED, Json(created.await?)))
}

async fn status(
    State(rooms): State<Rooms>,
    visitor: Visitor,
    own: Body,
) -> Result<Json<PairStatuses>, ApiError> {
    let own: OwnRooms = body::json(own, LIMIT)?;
    if own.rooms.len() > OwnRooms::MOST {
        return Err(ApiError::BadRequest(format!("ask about at most {} rooms", OwnRooms::MOST)));
    }
    // A room that is named many times would take long enough to tell that it exists.
    let mut named = HashSet::new();
    if let Some(again) = own.rooms.iter().find(|room| !named.insert(room.code)) {
        return Err(ApiError::BadRequest(format!("{} is named twice", again.code)));
    }
    let (done, mut answer) = (Instant::now() + STATUS_TIME, PairStatuses::default());
    // One question each, so that no move waits behind a whole list.
    for room in own.rooms {
        let code = room.code;
        match rooms.ask(visitor, move |rooms, _| Ok(rooms.status(&room))).await? {
            Ok(status) => answer.pairs.extend(status),
            Err(_) => answer.unread.push(code),
        }
    }
    sleep_until(done).await;
    Ok(Json(answer))
}

async fn is_open(State(rooms): State<Rooms>) -> Json<Value> {
    Json(json!({ "open": !rooms.options.no_strangers }))
}

/// A seeker who hangs up drops this future, and so leaves the line.
async fn seek(
    State(rooms): State<Rooms>,
    visitor: Visitor,
    seek: Body,
) -> Result<Response, ApiError> {
    if rooms.options.no_strangers {
        return Err(ApiError::LineClosed);
    }
    let seek = body::json(seek, LIMIT)?;
    let sought = rooms.ask(visitor, move |rooms, from| rooms.seek(seek, from)).await?;
    match sought.await.map_err(|_| ApiError::Internal)? {
        Sought::Found(found) => Ok(Json(found).into_response()),
        Sought::Nobody => Ok(StatusCode::NO_CONTENT.into_response()),
        Sought::Replaced => Err(ApiError::Replaced),
        Sought::Refused(code) => Err(code.into()),
    }
}
