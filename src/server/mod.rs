//! The web server: the client's files, the engine behind them, and the rooms.
//!
//! Each module uses only those listed after it: `startup`, `http`, `rooms`, `sockets`, `store`,
//! `visitors`, `options`, `log`.

mod http;
mod log;
mod options;
mod rooms;
mod sockets;
mod startup;
mod store;
mod visitors;

pub use options::Options;
pub use startup::run;
