//! Which site a request is for, and which site's page sent it.

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri, header};

use crate::server::options::Options;

pub fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(header::HOST)?.as_bytes().try_into().ok()
}

/// Whether a request comes from our own page, or from a program that is no page at all.
pub fn is_ours(headers: &HeaderMap, options: &Options) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let Some(origin) = Uri::try_from(origin.as_bytes()).ok().filter(|uri| uri.scheme().is_some())
    else {
        return false;
    };
    let is_public = options.public_uri().is_some_and(|public| place(&public) == place(&origin));
    is_public || origin.authority().is_some_and(|it| Some(it) == host(headers).as_ref())
}

fn place(url: &Uri) -> (bool, Option<String>, u16) {
    let secure = url.scheme_str() == Some("https");
    let port = url.port_u16().unwrap_or(if secure { 443 } else { 80 });
    (secure, url.host().map(str::to_ascii_lowercase), port)
}

/// The two headers that disagree, in printable ASCII and cut to a length fit for the log.
pub fn describe(headers: &HeaderMap) -> String {
    let [origin, host] = [header::ORIGIN, header::HOST].map(|name| {
        let value = headers.get(name).map_or(&[][..], |value| value.as_bytes());
        value[..value.len().min(100)].escape_ascii()
    });
    format!(r#"Origin "{origin}" is neither Host "{host}" nor --public-url"#)
}
