//! Runs the Rust tests.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::package::LIBRARIES;
use crate::setup;

/// Parts of the names of the tests that take longest.
pub const SLOW: &[&str] = &[
    "evenings::",
    "strength::",
    "no_order_of_",
    "equals_a_fresh_view",
    "fifty_kills",
    "ten_thousand_games",
    "a_thousand_practice_puzzles",
    "a_year_of_daily_puzzles",
    "the_chooser_is_asked",
    "forfeits::",
];
/// With the libraries' unit tests and the documentation's, these are all that there are.
const INTEGRATION: [&str; 3] = ["--bins", "--test", "*"];

/// The libraries' unit tests, which write the client's types.
pub fn run_units(sh: &Shell) -> Result<()> {
    // Optimizing these would take minutes, and they run in a moment without.
    let unoptimized =
        LIBRARIES.map(|name| format!("--config=profile.dev.package.tostadas-{name}.opt-level=0"));
    Ok(cargo_test(sh).args(["--quiet", "--lib"]).args(unoptimized).run()?)
}

/// Builds what `run_others` runs, and the plain binary with it.
pub fn build_others(sh: &Shell) -> Result<()> {
    Ok(cargo_test(sh).args(INTEGRATION).arg("--no-run").run()?)
}

/// All but the libraries' unit tests, and but those whose names hold a skipped part.
pub fn run_others(sh: &Shell, skipped: &[&str]) -> Result<()> {
    let skips = skipped.iter().flat_map(|name| ["--skip", name]);
    cargo_test(sh)
        .args(INTEGRATION)
        .arg("--")
        .args(skips)
        .env("PATH", crate::python::first_on(sh, &path_with_proxy(sh)?)?)
        .run()?;
    Ok(cargo_test(sh).arg("--doc").run()?)
}

fn cargo_test(sh: &Shell) -> Cmd<'_> {
    cmd!(sh, "cargo test --locked --workspace --all-features")
}

/// A PATH on which `tests/proxy.rs` finds its programs, which are installed if need be.
pub fn path_with_proxy(sh: &Shell) -> Result<OsString> {
    let mut folders: Vec<PathBuf> = env::split_paths(&sh.var("PATH")?).collect();
    if cfg!(unix) {
        for name in ["nginx", "openssl"] {
            folders.extend(setup::program(sh, name)?.parent().map(Path::to_owned));
        }
    }
    Ok(env::join_paths(folders)?)
}
