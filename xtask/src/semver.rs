//! Checks that a program written against the last release's libraries still compiles.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::package::LIBRARIES;
use crate::setup;

/// The commit of the last release.
pub const RELEASED: &str = "0ee1419e3ebd36d3ee31dbcebd11317d09e5efd1";
/// It reads rustdoc's JSON, whose format changes, so a newer Rust may need a newer one.
const CHECKER_VERSION: &str = "0.51.0";

pub fn check(sh: &Shell) -> Result<()> {
    cmd!(sh, "git cat-file -e {RELEASED}")
        .run()
        .context("the last release is not in this clone: run `git fetch --unshallow`")?;
    let checker = setup::from_crates_io(sh, "cargo-semver-checks", CHECKER_VERSION)?;
    // Whatever the version numbers say, only additions may pass.
    cmd!(sh, "{checker} semver-checks --baseline-rev {RELEASED} --release-type minor")
        .arg("--all-features")
        .args(LIBRARIES.map(|library| format!("--package=tostadas-{library}")))
        .run()?;
    Ok(())
}
