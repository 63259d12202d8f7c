//! Leads a path that stands for one of the page's screens to that screen: a short link, or a link
//! that was mangled on its way. No room is looked up, so a link tells a guesser nothing.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use percent_encoding::{CONTROLS, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tostadas_party::Code;

use super::{navigation, origin, preview};
use crate::server::options::Options;

pub fn routes() -> Router<Arc<Options>> {
    // A QR code is smallest in capitals.
    let paths = ["/r/{code}", "/r/{code}/", "/R/{code}"];
    paths.into_iter().fold(Router::new(), |routes, path| routes.route(path, get(follow)))
}

async fn follow(State(options): State<Arc<Options>>, uri: Uri, request: HeaderMap) -> Response {
    let target = Link::read(&uri).under(&relative_root(&uri));
    preview::of_room(&target, &request, &options)
        .unwrap_or_else(|| Redirect::to(&target).into_response())
}

/// Where a path leads that is neither a route nor a file. A person is taken to the page even on a
/// guess, since the page can say in their language that it has no such screen.
pub fn rescue(uri: &Uri, request: &HeaderMap, options: &Options) -> Option<Redirect> {
    let is_for_programs =
        ["/api/", "/assets/", "/internal/"].iter().any(|folder| uri.path().starts_with(folder));
    let link = Link::read(uri);
    (!is_for_programs && (link.is_certain || navigation::is_by_person(request)))
        .then(|| Redirect::to(&link.under(&root(uri, request, options))))
}

/// The way from a request to the page, which never names a host.
pub fn root(uri: &Uri, request: &HeaderMap, options: &Options) -> String {
    // A proxy may have unescaped slashes, and then the browser counts fewer folders than we do.
    let is_proxied =
        |url: &Uri| url.path() != "/" && url.authority() == origin::host(request).as_ref();
    let public = options.public_uri().filter(is_proxied);
    public.map_or_else(|| relative_root(uri), |url| format!("{}/", url.path()))
}

fn relative_root(uri: &Uri) -> String {
    match uri.path().matches('/').count() {
        0 | 1 => "./".into(),
        slashes => "../".repeat(slashes - 1),
    }
}

struct Link {
    /// The screen's path, such as `room/KZRMT`.
    screen: String,
    query: String,
    /// Whether it can be nothing but a link to the page.
    is_certain: bool,
}

impl Link {
    fn read(uri: &Uri) -> Link {
        let text = percent_decode_str(uri.path()).decode_utf8_lossy();
        let (path, escaped_query) = text.split_once('?').unwrap_or((&text, ""));
        let fields = escaped_query.split('&').chain(uri.query().unwrap_or_default().split('&'));
        // The `#` may have been escaped twice.
        let path = path.replace("%23", "#");
        let parts = parts(&path);
        let room = room(&parts);
        let is_kept =
            |field: &&str| !field.is_empty() && (room.is_none() || field.starts_with("host="));
        Link {
            query: fields.filter(is_kept).collect::<Vec<_>>().join("&"),
            is_certain: room.is_some() || parts.is_empty() || path.contains('#'),
            screen: room.unwrap_or_else(|| {
                parts.iter().map(|part| escape(&part.to_lowercase())).collect::<Vec<_>>().join("/")
            }),
        }
    }

    fn under(&self, root: &str) -> String {
        let (screen, query) = (&self.screen, utf8_percent_encode(&self.query, CONTROLS));
        match (screen.is_empty(), self.query.is_empty()) {
            // With no fragment here, a browser keeps the one that it has.
            (true, _) => root.to_owned(),
            (false, true) => format!("{root}#/{screen}"),
            (false, false) => format!("{root}#/{screen}?{query}").replace(' ', "%20"),
        }
    }
}

/// The parts of a screen's path, without the punctuation and trackers that have stuck to them.
fn parts(path: &str) -> Vec<&str> {
    let is_punctuation = |it: char| !it.is_alphanumeric();
    let path = path.split('&').next().unwrap_or_default().trim_matches(is_punctuation);
    let path = path.rsplit("#/").next().unwrap_or_default();
    let parts = path.split('/').map(|part| part.trim_matches(is_punctuation));
    parts.filter(|part| !part.is_empty()).collect()
}

/// The screen for a path that names a room. What is no code goes to the page, which can say so.
fn room(parts: &[&str]) -> Option<String> {
    let code = |text: &str| text.parse().ok().map(|code: Code| code.to_string());
    let is_room = |word: &str| ["r", "room"].iter().any(|it| word.eq_ignore_ascii_case(it));
    let code = match *parts {
        [word] if is_room(word) => return Some("join".into()),
        [word, text, ..] if is_room(word) => code(text).unwrap_or_else(|| escape(text)),
        // A file's name, such as `db.php`, can have the letters of a code.
        [text] if !text.contains('.') => code(text).or_else(|| code(text.split(' ').next()?))?,
        _ => return None,
    };
    Some(format!("room/{code}"))
}

fn escape(part: &str) -> String {
    utf8_percent_encode(part, NON_ALPHANUMERIC).to_string()
}
