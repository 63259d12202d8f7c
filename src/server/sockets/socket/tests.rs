use std::net::TcpListener;
use std::thread;

use clap::{Args, FromArgMatches};

use super::*;
use crate::server::visitors::{ClientAddress, ConnectionLimit};

const BACKLOG: usize = 65_536;
const TOO_SLOW: &str = r#"{"type":"bye","reason":"too_slow"}"#;

/// The two ends of a real connection.
fn connect() -> (Socket, WebSocket<TcpStream>) {
    let matches = Limits::augment_args(clap::Command::new("serve")).get_matches_from(["serve"]);
    let limits =
        Limits { max_backlog_bytes: BACKLOG, ..Limits::from_arg_matches(&matches).unwrap() };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let (stream, peer) = listener.accept().unwrap();
    stream.set_nonblocking(true).unwrap();
    let visitor = Visitor { address: ClientAddress::of(peer.ip()), local: false };
    let permit = ConnectionLimit::new(&limits).admit(visitor.address, false);
    let arrival = Arrival { stream, unread: Vec::new(), room: None, visitor };
    (
        Socket::new(arrival, permit, &limits, 0),
        WebSocket::from_raw_socket(client, Role::Client, None),
    )
}

/// All the texts that the client gets, once it starts to read.
fn deliver(mut socket: Socket, mut client: WebSocket<TcpStream>) -> Vec<Message> {
    let reader = thread::spawn(move || {
        std::iter::from_fn(|| client.read().ok().filter(Message::is_text)).collect()
    });
    socket.flush(0);
    while socket.is_behind() {
        thread::yield_now();
        socket.flush(0);
    }
    drop(socket);
    reader.join().unwrap()
}

#[test]
fn a_slow_reader_is_told_why_it_is_dropped() {
    let (mut socket, client) = connect();
    while socket.phase == Phase::Open {
        socket.queue(&[b'x'; 10_000]);
        socket.flush(0);
    }
    assert_eq!(deliver(socket, client).last(), Some(&Message::text(TOO_SLOW)));
}

#[test]
fn a_reader_that_stays_behind_is_dropped_however_often_it_is_heard() {
    let (mut socket, client) = connect();
    while !socket.is_behind() {
        socket.queue(&[b'x'; 10_000]);
        socket.flush(0);
    }
    socket.note_greeted(24_000);
    assert!(!socket.check_pulse(25_000, 24_999));
    assert!(socket.check_pulse(25_000, 25_000));
    assert_eq!(deliver(socket, client).last(), Some(&Message::text(TOO_SLOW)));
}

#[test]
fn one_message_may_be_larger_than_the_backlog() {
    let (mut socket, client) = connect();
    socket.queue(&[b'x'; 2 * BACKLOG]);
    let lengths: Vec<_> = deliver(socket, client).iter().map(Message::len).collect();
    assert_eq!(lengths, [2 * BACKLOG]);
}
