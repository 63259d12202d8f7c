//! Puts the real server under load, and reports what that costs it.
//!
//! `cargo bench --bench load` runs every part, and `-- pairs`, `-- parties`, `-- floods` or
//! `-- seekers` one.
//! `-- GAMES [SECONDS]` plays another number of games in rooms of two.

#![allow(clippy::unwrap_used)]

mod evening;
mod floods;
mod link;
mod pair;
mod pairs;
mod parties;
mod relay;
mod report;
mod seekers;
#[path = "../../tests/support/mod.rs"]
mod support;
mod usage;

use report::Report;
use tempfile::TempDir;

/// Everybody comes from one address. Storage and all else are as shipped.
const OPTIONS: &str = "--max-room-rate 1000000 --max-address-connections 1000000";
/// Long enough to take in a whole round of the journal's folding.
const SECONDS: u32 = 30;
const FILES: u64 = 14_000;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let allowed = rlimit::increase_nofile_limit(u64::MAX).unwrap();
    assert!(allowed >= FILES, "this needs {FILES} open files, and the system allows {allowed}");
    let (mut report, numbers) = (Report::default(), words.iter().filter_map(|it| it.parse().ok()));
    let wants = |part: &str| words.is_empty() || words[0] == part;
    match numbers.collect::<Vec<u32>>()[..] {
        _ if words == ["relay"] => relay::serve(),
        [games] => pairs::run(games, SECONDS, &mut report),
        [games, seconds, ..] => pairs::run(games, seconds, &mut report),
        [] => {
            if wants("pairs") {
                [2000, 5000].into_iter().for_each(|games| pairs::run(games, SECONDS, &mut report));
            }
            if wants("parties") {
                parties::run(&mut report);
            }
            if wants("floods") {
                floods::run(&mut report);
            }
            if wants("seekers") {
                seekers::run(&mut report);
            }
        }
    }
    report.finish();
}

/// The system's temporary folder may be in memory, which would flatter storage.
fn data_folder() -> TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}
