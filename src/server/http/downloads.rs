//! A room's results and games as files.

use axum::Router;
use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use tostadas_party::{Code, FinishedGame, GameId, History, Room, game_records, games_csv};

use super::error::ApiError;
use super::room_request::{Rooms, TypedCode, code};
use crate::server::visitors::Visitor;

pub fn routes() -> Router<Rooms> {
    let file = |name: &'static str, write: Writer| {
        get(move |rooms, visitor, typed| games(rooms, visitor, typed, name, write))
    };
    Router::new()
        .route("/api/rooms/{code}/results.csv", get(results))
        .route("/api/rooms/{code}/games.csv", file("games.csv", |_, games| games_csv(games)))
        .route("/api/rooms/{code}/games.txt", file("games.txt", game_records))
}

type Writer = fn(Code, &[FinishedGame]) -> String;

#[derive(Deserialize)]
struct Which {
    party: Option<u32>,
}

async fn results(
    State(rooms): State<Rooms>,
    visitor: Visitor,
    typed: TypedCode,
    which: Result<Query<Which>, QueryRejection>,
) -> Result<Response, ApiError> {
    let (code, Query(Which { party })) = (code(typed)?, which?);
    let Some(party) = party else {
        let text = rooms.write_from_room(code, visitor, Room::results_csv).await?;
        return Ok(attachment(code, "results.csv", text.into()));
    };
    let text = rooms.write_from_room(code, visitor, move |room| room.results_csv_of(party)).await?;
    let text = text.ok_or(ApiError::NoSuchParty(party))?;
    Ok(attachment(code, &format!("results-party-{party}.csv"), text.into()))
}

/// Reads a page of the history only when the client has taken the last, however many there are.
async fn games(
    State(rooms): State<Rooms>,
    visitor: Visitor,
    typed: TypedCode,
    name: &str,
    write: Writer,
) -> Result<Response, ApiError> {
    let code = code(typed)?;
    let whole = move |page: History| (write(code, &page.games), page.next);
    let without_heading = move |page| {
        let (mut text, next) = whole(page);
        (text.split_off(write(code, &[]).len()), next)
    };
    let (start, next) = rooms.write_from_history(code, visitor, GameId(0), whole).await?;
    // An error breaks the download off, so that a part cannot pass for the whole.
    let rest = stream::try_unfold((rooms, next), move |(rooms, next)| async move {
        let Some(after) = next else { return Ok::<_, ApiError>(None) };
        let (text, next) = rooms.write_from_history(code, visitor, after, without_heading).await?;
        Ok(Some((text, (rooms, next))))
    });
    Ok(attachment(code, name, Body::from_stream(stream::iter([Ok(start)]).chain(rest))))
}

fn attachment(code: Code, name: &str, body: Body) -> Response {
    let kind = if name.ends_with(".csv") { "csv" } else { "plain" };
    let headers = [
        (header::CONTENT_TYPE, format!("text/{kind}; charset=utf-8")),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"tostadas-{code}-{name}\"")),
    ];
    (headers, body).into_response()
}
