//! The routes that only work something out: the engine's, and that for a party on one device.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Query};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::de::IgnoredAny;
use tostadas_engine::{Analysis, AnalyzeSpec};

use super::body::{Body, text};
use super::error::ApiError;
use super::visitor;
use super::workers::Workers;
use crate::server::options::Options;
use crate::server::visitors::ClientAddress;

/// The largest request, in bytes. The longest game takes about 8,000.
const REQUEST_LIMIT: usize = 256 * 1024;
/// The same for a party, whose downloads send about 400 for each game.
const PARTY_LIMIT: usize = 2 * 1024 * 1024;

pub fn routes(options: Arc<Options>) -> Router {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Router::new()
        .route("/api/analyze", get(analyze))
        .route("/internal/engine", post(answer))
        .layer(DefaultBodyLimit::max(REQUEST_LIMIT))
        .route("/internal/party", post(answer_party).layer(DefaultBodyLimit::max(PARTY_LIMIT)))
        .with_state(Arc::new(Engine { workers: Workers::new(2 * cores), options }))
}

struct Engine {
    workers: Workers,
    options: Arc<Options>,
}

/// One visitor's way to the engine.
struct Asker {
    engine: Arc<Engine>,
    from: ClientAddress,
}

impl FromRequestParts<Arc<Engine>> for Asker {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        engine: &Arc<Engine>,
    ) -> Result<Asker, ApiError> {
        let from = visitor::identify(parts, &engine.options)?.address;
        Ok(Asker { engine: engine.clone(), from })
    }
}

impl Asker {
    async fn ask<T: Send + 'static>(
        self,
        work: impl FnOnce() -> Result<T, tostadas_engine::Error> + Send + 'static,
    ) -> Result<T, ApiError> {
        Ok(self.engine.workers.run(self.from, work).await.ok_or(ApiError::Internal)??)
    }
}

async fn answer(asker: Asker, body: Body) -> Result<impl IntoResponse, ApiError> {
    let request = text(body, REQUEST_LIMIT)?;
    let answer = asker.ask(move || tostadas_engine::respond_json(&request)).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], answer))
}

async fn answer_party(asker: Asker, body: Body) -> Result<impl IntoResponse, ApiError> {
    let request = text(body, PARTY_LIMIT)?;
    let answer = asker.ask(move || Ok(respond_to_party(&request))).await;
    // The whole party is in the request, so a failure is its fault, and sending it again is no use.
    let answer = answer.map_err(|_| ApiError::BadRequest("the party is damaged".into()))??;
    Ok(([(header::CONTENT_TYPE, "application/json")], answer))
}

fn respond_to_party(request: &str) -> Result<String, ApiError> {
    // The party takes whatever it cannot read for another release's request.
    serde_json::from_str::<IgnoredAny>(request)
        .map_err(|error| ApiError::BadRequest(format!("the request is not JSON: {error}")))?;
    Ok(tostadas_party::respond_on_one_device(request))
}

async fn analyze(
    asker: Asker,
    query: Result<Query<AnalyzeSpec>, QueryRejection>,
) -> Result<Json<Analysis>, ApiError> {
    let Query(spec) = query?;
    Ok(Json(asker.ask(move || spec.analyze()).await?))
}
