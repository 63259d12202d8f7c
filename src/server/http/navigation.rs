//! A person who opens an address in a browser gets a page where a program gets a JSON error.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};

use super::error::Explanation;
use super::links;
use crate::server::options::Options;

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'; \
                      frame-ancestors 'none'";

pub fn is_by_person(request: &HeaderMap) -> bool {
    request.get(header::ACCEPT).and_then(|accept| accept.to_str().ok()).is_some_and(wants_page)
}

/// Reads `Accept`, since browsers send `Sec-Fetch-Mode` only over HTTPS. Java's default has HTML
/// too, but also a bare `*`, which no browser sends.
pub fn wants_page(accept: &str) -> bool {
    let kinds = || accept.split(',').filter_map(|item| item.split(';').next()).map(str::trim);
    kinds().next() == Some("text/html") && kinds().all(|kind| kind != "*")
}

pub async fn show_errors_as_pages(
    State(options): State<Arc<Options>>,
    request: Request,
    next: Next,
) -> Response {
    let (uri, headers) = (request.uri(), request.headers());
    let root = is_by_person(headers).then(|| links::root(uri, headers, &options));
    let response = next.run(request).await;
    let (Some(root), Some(Explanation(cause))) = (root, response.extensions().get()) else {
        return response;
    };
    let page = format!(include_str!("error.html"), root = escape(&root), cause = escape(cause));
    (response.status(), [(header::CONTENT_SECURITY_POLICY, POLICY)], Html(page)).into_response()
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
