//! The web server: the client's files, the engine behind them, and the rooms.
//!
//! Each module uses only those listed after it: `backups`, `startup`, `http`, `rooms`, `sockets`,
//! `store`, `visitors`, `options`, `log`.

mod backups;
mod http;
mod log;
mod options;
mod rooms;
mod sockets;
mod startup;
mod store;
mod visitors;

pub use backups::{BackupOptions, back_up, restore};
pub use options::{Options, Place};
pub use startup::{check_health, run};
