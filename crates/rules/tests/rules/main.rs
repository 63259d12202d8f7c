//! The rules and their notation. One binary, so that it is linked once.
#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod goals;
mod links;
mod misreadings;
mod notation;
mod play;
mod random;
mod records;
mod titles;
mod writing_styles;
