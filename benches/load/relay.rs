//! The baseline: a relay that passes each message on to the other socket of its room, and checks
//! and stores nothing. It is one thread, with the libraries that the server has.

use std::collections::HashMap;
use std::net::TcpListener;
use std::process::Command;

use mio::net::TcpStream;
use mio::{Events, Interest, Poll, Token};
use tungstenite::WebSocket;
use tungstenite::protocol::{Role, WebSocketConfig};

use crate::support::Server;

/// Runs it as a process of its own, so that its time is measured as the server's is.
pub fn start() -> Server {
    Server::spawn(Command::new(std::env::current_exe().unwrap()).arg("relay"))
}

/// Sockets must come two by two, each after the last one's handshake.
pub fn serve() -> ! {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    println!("Tostadas is ready at http://{}", listener.local_addr().unwrap());
    listener.set_nonblocking(true).unwrap();
    let mut door = mio::net::TcpListener::from_std(listener);
    let (mut poll, mut events) = (Poll::new().unwrap(), Events::with_capacity(1024));
    poll.registry().register(&mut door, Token(usize::MAX), Interest::READABLE).unwrap();
    let mut sockets: HashMap<usize, WebSocket<TcpStream>> = HashMap::new();
    loop {
        poll.poll(&mut events, None).unwrap();
        for Token(number) in events.iter().map(|event| event.token()) {
            while let Some(message) = sockets.get_mut(&number).and_then(|it| it.read().ok()) {
                let _ = sockets.get_mut(&(number ^ 1)).map(|other| other.send(message));
            }
            while let Some(Ok((stream, _))) = (number == usize::MAX).then(|| door.accept()) {
                let mut stream = shake_hands(stream.into());
                poll.registry()
                    .register(&mut stream, Token(sockets.len()), Interest::READABLE)
                    .unwrap();
                let config = Some(WebSocketConfig::default().read_buffer_size(512));
                sockets.insert(
                    sockets.len(),
                    WebSocket::from_raw_socket(stream, Role::Server, config),
                );
            }
        }
    }
}

fn shake_hands(stream: std::net::TcpStream) -> TcpStream {
    stream.set_nonblocking(false).unwrap();
    stream.set_nodelay(true).unwrap();
    let stream = tungstenite::accept(stream).unwrap().into_inner();
    stream.set_nonblocking(true).unwrap();
    TcpStream::from_std(stream)
}
