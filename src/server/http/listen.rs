//! Accepts connections and speaks HTTP on them.

use std::io::{ErrorKind, Write};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncReadExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

use super::navigation::wants_page;
use super::visitor::Ends;
use crate::server::log::{self, Level};
use crate::server::options::Options;
use crate::server::visitors::{ClientAddress, ConnectionLimit};

const CROWDED: &str = "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 5\r\n";
const CROWDED_JSON: &str = "content-type: application/json\r\n\r\n\
    {\"error\":{\"code\":\"crowded\",\"message\":\"there are too many connections\"}}";
const CROWDED_PAGE: &str = "content-type: text/html\r\nrefresh: 5\r\n\r\n\
    <!doctype html><meta name=viewport content=width=device-width><title>Tostadas</title>\
    <p>Tostadas has too many connections. This page tries again by itself.";
/// How many connections beyond the limit may be heard out at a time, and for how long.
const REFUSALS_AT_A_TIME: usize = 16;
const REFUSAL_PATIENCE: Duration = Duration::from_millis(500);

pub async fn accept(listener: TcpListener, routes: Router, options: Arc<Options>) {
    let limit = ConnectionLimit::new(&options.limits);
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
            Err(error) => {
                log::sparingly(
                    Level::Warn,
                    "accept",
                    format!("cannot accept a connection: {error}"),
                );
                tokio::time::sleep(Duration::from_secs(1)).await;
                continue;
            }
        };
        let Ok(ours) = stream.local_addr() else { continue };
        let ends = Ends { peer: peer.ip().to_canonical(), ours: ours.ip().to_canonical() };
        let Some(permit) = limit.admit(ClientAddress::of(ends.peer), options.trusts(ends.peer))
        else {
            tokio::spawn(turn_away(stream));
            continue;
        };
        let routes = routes.clone();
        tokio::spawn(async move {
            converse(stream, ends, routes).await;
            drop(permit);
        });
    }
}

async fn turn_away(mut stream: TcpStream) {
    static PLACES: Semaphore = Semaphore::const_new(REFUSALS_AT_A_TIME);
    let mut request = Vec::with_capacity(4096);
    if let Ok(_place) = PLACES.try_acquire() {
        let _ = tokio::time::timeout(REFUSAL_PATIENCE, stream.read_buf(&mut request)).await;
    }
    let request = String::from_utf8_lossy(&request).to_ascii_lowercase();
    let accept = request.lines().find_map(|line| line.strip_prefix("accept:"));
    let rest = if accept.is_some_and(wants_page) { CROWDED_PAGE } else { CROWDED_JSON };
    let answer = [CROWDED, rest].concat();
    let _ = stream.into_std().and_then(|mut stream| stream.write(answer.as_bytes()));
}

async fn converse(stream: TcpStream, ends: Ends, routes: Router) {
    let _ = stream.set_nodelay(true);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: hyper::Request<Incoming>| {
        request.extensions_mut().insert(ends);
        routes.call(request)
    });
    // The timer closes a connection that sends no request for 30 seconds. An error here is the
    // client's own business.
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .max_buf_size(64 * 1024)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades()
        .await;
}
