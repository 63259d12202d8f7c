//! Why the server does not start, or cannot go on.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use crate::server::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("port {0} is taken by another program: stop that one, or choose another --port")]
    PortTaken(u16),
    #[error("ports {first} to {last} are all taken: choose a free one with --port")]
    NoFreePort { first: u16, last: u16 },
    #[error("cannot listen on {address}: {source}")]
    Listen { address: SocketAddr, source: io::Error },
    #[error("this account has no data folder: name one with --data-dir")]
    NoDataDir,
    #[error("cannot use the data folder {}: {source}", folder.display())]
    Store { folder: PathBuf, source: StoreError },
    #[error("the server stopped: {0}")]
    Io(#[from] io::Error),
}
