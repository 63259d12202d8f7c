//! Every route, and the headers that all answers share.

mod assets;
mod awards;
mod body;
mod downloads;
mod engine;
mod error;
mod links;
mod listen;
mod navigation;
mod origin;
mod pairs;
mod preview;
mod room_request;
mod rooms;
mod visitor;
mod workers;

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Method, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json, Router, middleware};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::server::options::Options;
use crate::server::rooms::Handle;
pub use assets::client_build;
use error::ApiError;
use room_request::Rooms;

/// The page may load and reach nothing but this server, and the pictures that it draws itself.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
                      base-uri 'none'; form-action 'none'";
/// The one page that may be framed, and by any site. It has nothing of its reader's.
const EMBED: &str = "/embed.html";

/// Answers requests for as long as it is polled.
pub async fn serve(listener: TcpListener, room_loop: Handle, options: Arc<Options>) {
    let routes = routes(Rooms::new(room_loop, options.clone()));
    listen::accept(listener, routes, options).await;
}

fn routes(rooms: Rooms) -> Router {
    let options = rooms.options.clone();
    let about_rooms =
        rooms::routes().merge(pairs::routes()).merge(downloads::routes()).merge(awards::routes());
    Router::new()
        .route("/healthz", get(health))
        .merge(engine::routes(options.clone()))
        .merge(about_rooms.with_state(rooms))
        .merge(links::routes().with_state(options.clone()))
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .fallback_service(any(file_or_link).with_state(options.clone()))
        .layer(middleware::from_fn_with_state(options.clone(), navigation::show_errors_as_pages))
        .layer(middleware::from_fn_with_state(options, add_shared_headers))
}

async fn file_or_link(
    State(options): State<Arc<Options>>,
    method: Method,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    match assets::serve(&method, &uri, &request) {
        Err(ApiError::NotFound) if matches!(method, Method::GET | Method::HEAD) => {
            links::rescue(&uri, &request, &options).ok_or(ApiError::NotFound).into_response()
        }
        Ok(page) if uri.path() == "/" => preview::of_site(&request, &options).unwrap_or(page),
        file => file.into_response(),
    }
}

async fn health() -> Json<Value> {
    Json(json!({ "status": "ok", "name": "tostadas", "version": env!("CARGO_PKG_VERSION") }))
}

async fn add_shared_headers(
    State(options): State<Arc<Options>>,
    request: Request,
    next: Next,
) -> Response {
    let public = options.public_uri().and_then(|url| url.authority().cloned());
    let policy = policy([origin::host(request.headers()), public], request.uri().path());
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(policy);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// Names the server's own WebSockets, which some releases of Safari do not count as 'self'.
fn policy(hosts: [Option<Authority>; 2], path: &str) -> HeaderValue {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-:".contains(&byte);
    let hosts = hosts.iter().flatten().filter(|host| host.as_str().bytes().all(is_plain));
    let sockets: String = hosts.map(|host| format!(" ws://{host} wss://{host}")).collect();
    // This lets the page compile WebAssembly, and still not evaluate text as script.
    let scripts = if assets::has_engine() { "; script-src 'self' 'wasm-unsafe-eval'" } else { "" };
    // Even `frame-ancestors *` would refuse a draft that is opened from a file.
    let framing = if path == EMBED { "" } else { "; frame-ancestors 'none'" };
    let policy = format!("{POLICY}{framing}{scripts}; connect-src 'self'{sockets}");
    policy
        .try_into()
        .unwrap_or(HeaderValue::from_static("default-src 'none'; frame-ancestors 'none'"))
}
