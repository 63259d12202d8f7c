//! Builds the solver that ours is timed against.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::target_dir;

const SOURCE: &str = "benches/yardstick/main.rs";
/// What it prints if it is right.
pub const ANSWER: &str = "start W13";

/// Returns the command that runs the yardstick. It is compiled without cargo, so that no change of
/// a profile moves the targets.
pub fn build(sh: &Shell) -> Result<Command> {
    let built = target_dir(sh).join(format!("yardstick{EXE_SUFFIX}"));
    cmd!(sh, "rustc --edition 2021 -C opt-level=3 -C target-cpu=native -o {built} {SOURCE}")
        .quiet()
        .run()
        .context("the yardstick does not build")?;
    Ok(Command::new(built))
}
