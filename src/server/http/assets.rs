//! The client's files, embedded by `build.rs` together with their compressed forms.

use std::borrow::Cow;

use axum::http::{HeaderMap, HeaderName, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::error::ApiError;

struct Asset {
    path: &'static str,
    /// Weak, since it stands for every encoding of the file.
    etag: &'static str,
    plain: &'static [u8],
    brotli: Option<&'static [u8]>,
    gzip: Option<&'static [u8]>,
}

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub fn page() -> Cow<'static, str> {
    let page = ASSETS.iter().find(|asset| asset.path == "index.html");
    String::from_utf8_lossy(page.map_or(&[], |page| page.plain))
}

/// The file name of the page's entry script, which has a hash of the whole bundle in it.
pub fn client_build() -> String {
    let page = page();
    let is_entry = |tag: &&str| tag.starts_with("script") && tag.contains(r#"type="module""#);
    let tag = page.split('<').find(is_entry).unwrap_or_default();
    tag.split(['"', '/']).find(|part| part.ends_with(".js")).unwrap_or_default().to_owned()
}

/// Whether this build is the offline app, whose engine runs in the browser.
pub fn has_engine() -> bool {
    ASSETS.iter().any(|asset| asset.path.ends_with(".wasm"))
}

pub fn serve(method: &Method, uri: &Uri, request: &HeaderMap) -> Result<Response, ApiError> {
    let path = match uri.path().strip_prefix('/').unwrap_or_default() {
        "" => "index.html",
        path => path,
    };
    let asset = ASSETS.iter().find(|asset| asset.path == path).ok_or(ApiError::NotFound)?;
    if method != Method::GET && method != Method::HEAD {
        return Err(ApiError::WrongMethod);
    }
    // Files under assets/ have a hash of their content in their name, so they never change.
    let lifetime = if path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let caching = [
        (header::CACHE_CONTROL, lifetime),
        (header::ETAG, asset.etag),
        (header::VARY, "accept-encoding"),
    ];
    let is_current = |tag: &str| tag == "*" || tag.trim_start_matches("W/") == &asset.etag[2..];
    if listed(request, header::IF_NONE_MATCH).any(is_current) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }

    let compressed = [("br", asset.brotli), ("gzip", asset.gzip)]
        .into_iter()
        .find_map(|(coding, body)| Some((coding, body.filter(|_| accepts(request, coding))?)));
    let (coding, body) = compressed.unzip();
    let coding = coding.map(|coding| [(header::CONTENT_ENCODING, coding)]);
    let kind = [(header::CONTENT_TYPE, content_type(path))];
    Ok((caching, kind, coding, body.unwrap_or(asset.plain)).into_response())
}

/// The items of a comma-separated header.
fn listed(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = request.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}

fn accepts(request: &HeaderMap, coding: &str) -> bool {
    listed(request, header::ACCEPT_ENCODING).any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(coding) && !refused
    })
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}
