//! Works out who is behind a request.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use axum::http::request::Parts;

use super::error::ApiError;
use super::origin;
use crate::server::log::{self, Level};
use crate::server::options::Options;
use crate::server::visitors::{ClientAddress, Visitor};

const FORWARDED_FOR: &str = "x-forwarded-for";

/// The two ends of a TCP connection.
#[derive(Clone, Copy)]
pub struct Ends {
    pub peer: IpAddr,
    pub ours: IpAddr,
}

pub fn identify(request: &Parts, options: &Options) -> Result<Visitor, ApiError> {
    let ends = *request.extensions.get::<Ends>().ok_or(ApiError::Internal)?;
    let headers = &request.headers;
    // Each proxy appends the address that it heard from. What stands before that is hearsay.
    let lists = headers.get_all(FORWARDED_FOR).iter().rev();
    let mut forwarded = lists.flat_map(|list| list.to_str().unwrap_or_default().rsplit(','));
    let mut address = ends.peer;
    while options.trusts(address)
        && let Some(earlier) = forwarded.next().and_then(forwarded_address)
    {
        address = earlier;
    }
    if headers.contains_key(FORWARDED_FOR) && options.trusted_proxy.is_empty() {
        let advice = "if it is your proxy, name it with --trusted-proxy, or all share its limits";
        log::sparingly(Level::Warn, "proxy", format!("{address} forwards for others: {advice}"));
    }
    Ok(Visitor { address: ClientAddress::of(address), local: is_local(ends, headers, options) })
}

fn forwarded_address(text: &str) -> Option<IpAddr> {
    let text = text.trim();
    let with_port = || text.parse().ok().map(|address: SocketAddr| address.ip());
    text.trim_matches(['[', ']']).parse().ok().or_else(with_port)
}

/// A proxy on this machine, or a page whose name was pointed at it, is local only in appearance.
fn is_local(Ends { peer, ours }: Ends, headers: &HeaderMap, options: &Options) -> bool {
    let is_ours = |address: IpAddr| address.is_loopback() || address == ours;
    let names_us = origin::host(headers).is_some_and(|host| {
        let name = host.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(is_ours)
    });
    let proxied =
        [FORWARDED_FOR, "forwarded", "x-real-ip", "via"].map(|it| headers.contains_key(it));
    is_ours(peer) && names_us && !proxied.contains(&true) && !options.trusts(peer)
}
