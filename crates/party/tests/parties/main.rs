//! Rooms, driven as their server would drive them. One binary, so that it is linked once.
#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod activities;
mod disorder;
mod downloads;
mod evenings;
mod games;
mod guests;
mod pace;
mod restarts;
mod sessions;
mod sidelines;
mod simulation;
mod support;
mod tournaments;
mod winner_stays;
