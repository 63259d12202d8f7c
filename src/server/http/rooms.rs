//! The routes for rooms. They check the request, and leave the rest to the room loop.

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use tokio::net::TcpStream;
use tostadas_party::{CreatedRoom, GameId, Room, RoomInfo};

use super::error::ApiError;
use super::room_request::{Rooms, TypedCode, code};
use crate::server::log::{self, Level};
use crate::server::sockets::Arrival;
use crate::server::visitors::Visitor;

pub fn routes() -> Router<Rooms> {
    Router::new()
        .route("/api/rooms", post(create))
        .route("/api/rooms/{code}", get(info))
        .route("/api/rooms/{code}/games", get(history))
        .route("/api/rooms/{code}/socket", get(socket))
}

#[derive(Deserialize)]
struct NewRoom {
    #[serde(default)]
    gather: bool,
}

async fn create(
    State(rooms): State<Rooms>,
    visitor: Visitor,
    wish: Result<Query<NewRoom>, QueryRejection>,
) -> Result<(StatusCode, Json<CreatedRoom>), ApiError> {
    let Query(NewRoom { gather }) = wish?;
    let prepare = move |room: Room| if gather { room.gathering() } else { room };
    let created = rooms.ask(visitor, move |rooms, from| rooms.create(&[from], prepare)).await?;
    Ok((StatusCode::CREATED, Json(created)))
}

async fn info(
    State(rooms): State<Rooms>,
    visitor: Visitor,
    typed: TypedCode,
) -> Result<Json<RoomInfo>, ApiError> {
    let code = code(typed)?;
    Ok(Json(rooms.ask(visitor, move |rooms, from| rooms.read(code, from, Room::info)).await?))
}

#[derive(Deserialize)]
struct Page {
    after: Option<GameId>,
}

async fn history(
    State(rooms): State<Rooms>,
    visitor: Visitor,
    typed: TypedCode,
    page: Result<Query<Page>, QueryRejection>,
) -> Result<Response, ApiError> {
    let Query(page) = page?;
    let (code, after) = (code(typed)?, page.after.unwrap_or(GameId(0)));
    rooms.write_from_history(code, visitor, after, |page| Json(page).into_response()).await
}

/// Answers the handshake, and hands the bare stream to the room loop.
async fn socket(
    State(rooms): State<Rooms>,
    visitor: Visitor,
    typed: TypedCode,
    mut request: Request,
) -> Result<impl IntoResponse, ApiError> {
    let upgrade = hyper::upgrade::on(&mut request);
    let response =
        tungstenite::handshake::server::create_response(&request.map(drop)).map_err(|error| {
            let cause = "no WebSocket handshake: a proxy must pass on Upgrade and Connection";
            log::refusal(Level::Info, visitor.address, "bad_request", cause);
            ApiError::BadRequest(format!("this address takes a WebSocket: {error}"))
        })?;
    let room = code(typed).ok();
    tokio::spawn(async move {
        let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
        let (stream, unread) = (parts.io.into_inner().into_std().ok()?, parts.read_buf.to_vec());
        let arrival = Arrival { stream, unread, room, visitor };
        rooms.room_loop.ask(|rooms| rooms.add_socket(arrival)).await.ok()
    });
    Ok(response.map(|()| axum::body::Body::empty()))
}
