//! What a chat app shows of a link. Its fetcher runs no script, and needs whole addresses.

use axum::http::{HeaderMap, header};
use axum::response::{Html, IntoResponse, Response};

use super::navigation::escape;
use super::{assets, origin};
use crate::server::options::Options;

/// Parts of the fetchers' `User-Agent`, in lower case. Signal's says WhatsApp, and iMessage's Facebook.
const FETCHERS: [&str; 14] = [
    "facebookexternalhit",
    "whatsapp",
    "telegrambot",
    "twitterbot",
    "slackbot",
    "discordbot",
    "linkedinbot",
    "skypeuripreview",
    "viber",
    "line-poker",
    "kakaotalk-scrap",
    "mastodon",
    "synapse",
    "googlemessages",
];
const PICTURE: &str = "preview.png";

/// The page, with its picture's whole address.
pub fn of_site(request: &HeaderMap, options: &Options) -> Option<Response> {
    let picture = format!(r#"content="{}""#, picture(request, options)?);
    Some(Html(assets::page().replace(&format!(r#"content="{PICTURE}""#), &picture)).into_response())
}

/// An invitation that is the same for every code, and so tells nothing of any room. A browser that
/// is taken for a fetcher goes on to `target`.
pub fn of_room(target: &str, request: &HeaderMap, options: &Options) -> Option<Response> {
    let (picture, target) = (picture(request, options)?, escape(target));
    Some(
        Html(format!(include_str!("invitation.html"), picture = picture, target = target))
            .into_response(),
    )
}

/// Its address, if the request is a fetcher's.
fn picture(request: &HeaderMap, options: &Options) -> Option<String> {
    let agent = request.get(header::USER_AGENT)?.to_str().ok()?.to_ascii_lowercase();
    FETCHERS.iter().find(|&name| agent.contains(name))?;
    let asked_for = || Some(format!("http://{}", origin::host(request)?));
    Some(escape(&format!("{}/{PICTURE}", options.public_url.clone().or_else(asked_for)?)))
}
