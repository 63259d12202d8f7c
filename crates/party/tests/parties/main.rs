//! Rooms, driven as their server would drive them. One binary, so that it is linked once.
#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod activities;
mod added_guests;
mod characters;
mod claims;
mod disorder;
mod downloads;
mod evenings;
mod fair;
mod games;
mod gathering;
mod guests;
mod hands;
mod no_phone;
mod one_device;
mod pace;
mod pairs;
mod paper;
mod recount;
mod resending;
mod restarts;
mod results;
mod sessions;
mod shared_device;
mod sidelines;
mod simulation;
mod stand_ins;
mod support;
mod teams;
mod tournaments;
mod upgrades;
mod winner_stays;
