//! The awards of a party that is over, worked out once however many ask.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tostadas_engine::awards::{Awards, Jury};
use tostadas_party::{Code, GameId, RoomErrorCode, Summary};

use super::error::ApiError;
use super::room_request::{Rooms, TypedCode, code};
use crate::server::log::{self, Level};
use crate::server::store::{Archive, StoreError};
use crate::server::visitors::Visitor;

pub fn routes() -> Router<Rooms> {
    Router::new().route("/api/rooms/{code}/awards", get(awards))
}

#[derive(Deserialize)]
struct Whose {
    guest: Option<u32>,
}

async fn awards(
    State(rooms): State<Rooms>,
    visitor: Visitor,
    typed: TypedCode,
    whose: Result<Query<Whose>, QueryRejection>,
) -> Result<Response, ApiError> {
    let (code, Query(Whose { guest })) = (code(typed)?, whose?);
    let found = rooms.ask(visitor, move |rooms, from| rooms.verdict(code, from)).await?;
    let (verdict, archive) = found.ok_or(ApiError::NotOver)?;
    let mut kept = verdict.awards.clone().lock_owned().await;
    let awards = match kept.clone() {
        Some(awards) => {
            drop(kept);
            awards
        }
        // The job has the lock, so its work is kept even if this asker hangs up.
        None => {
            let job = move || {
                let awards = work_out(code, &verdict.summary, &archive)?;
                Ok(Arc::clone(kept.insert(awards.into())))
            };
            let done = rooms.write(visitor, job).await?;
            done.map_err(StoreError::log).map_err(|()| RoomErrorCode::Storage)?
        }
    };
    let Some(guest) = guest else {
        return rooms.write(visitor, move || Json(&*awards).into_response()).await;
    };
    Ok(Json(awards.of_guest(guest).ok_or(ApiError::NoAward(guest))?).into_response())
}

/// Reads the history a page at a time, however long it is.
fn work_out(code: Code, summary: &Summary, archive: &Archive) -> Result<Awards, StoreError> {
    let mut jury = Jury::new(for_engine(summary)?);
    let mut next = Some(GameId(0));
    while let Some(after) = next {
        let page = archive.history(code, after)?;
        for game in page.games.iter().filter(|game| game.party == summary.party) {
            jury.watch(for_engine(game)?).map_err(StoreError::damaged)?;
        }
        next = page.next;
    }
    log::sparingly(Level::Info, "awards", "worked out a party's awards");
    Ok(jury.decide())
}

/// The engine and the party share no types, only their JSON.
fn for_engine<T: DeserializeOwned>(value: &impl Serialize) -> Result<T, StoreError> {
    serde_json::to_value(value).and_then(serde_json::from_value).map_err(StoreError::damaged)
}
