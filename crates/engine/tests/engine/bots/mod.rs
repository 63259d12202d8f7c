//! The bots, judged by seeded games.

mod manner;
mod peer;
#[path = "../../../examples/bots/players.rs"]
mod players;
#[path = "../../../examples/bots/ratings.rs"]
mod ratings;
mod requests;
mod strength;
