//! A non-blocking TCP stream that makes no needless system call, and takes only so much at a time.

use std::io::{self, ErrorKind, Read, Write};

use mio::event::Event;
use mio::net::TcpStream;

pub struct Stream {
    pub stream: TcpStream,
    /// Bytes read since the last event.
    pub received: usize,
    most: usize,
    /// Whether a short read has shown that the next would find nothing.
    drained: bool,
    peer_closed: bool,
    /// What has been written, and waits for [`Stream::send`].
    unsent: Vec<u8>,
}

impl Stream {
    pub fn new(stream: TcpStream, most: usize) -> Stream {
        Stream { stream, received: 0, most, drained: false, peer_closed: false, unsent: Vec::new() }
    }

    pub fn note(&mut self, event: &Event) {
        (self.received, self.drained) = (0, false);
        self.peer_closed |= event.is_read_closed() || event.is_error();
    }

    pub fn backlog(&self) -> usize {
        self.unsent.len()
    }

    /// Sends what waits and then these bytes, as far as the system takes them.
    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut earlier = std::mem::take(&mut self.unsent);
        let mut rest = if earlier.is_empty() {
            bytes
        } else {
            earlier.extend(bytes);
            &earlier
        };
        while !rest.is_empty() {
            match self.stream.write(rest) {
                Ok(count) => rest = &rest[count..],
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.unsent = rest.to_vec();
        Ok(())
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.drained {
            return Err(ErrorKind::WouldBlock.into());
        }
        // An endless stream of frames must not keep the room loop from its other sockets.
        if self.received > self.most {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        let count = self.stream.read(buffer)?;
        self.received += count;
        // On Windows only a read that would block asks for the next event.
        self.drained = cfg!(unix) && count < buffer.len() && !self.peer_closed;
        Ok(count)
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unsent.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
