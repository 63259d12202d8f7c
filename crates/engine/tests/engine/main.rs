//! Everything that the engine builds on its solver. One binary, so that it is linked once.
#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod awards;
mod bots;
mod coach;
mod commentary;
mod progress;
mod puzzles;
mod reading;
