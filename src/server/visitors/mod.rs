//! Who is connected, and the counts that hold each of them to the limits.

mod address;
mod connections;
mod rate;

pub use address::ClientAddress;
pub use connections::{ConnectionLimit, Permit};
pub use rate::{Rate, RateLimit, RateLimitByAddress};

/// Who is behind a request or a socket.
#[derive(Clone, Copy)]
pub struct Visitor {
    pub address: ClientAddress,
    /// Whether they sit at the server's own machine.
    pub local: bool,
}
