//! The project's chores, run as `cargo xtask TASK`.

mod bench;
mod browsers;
mod cargo_tests;
mod chromium;
mod container;
mod dist;
mod install;
mod licenses;
mod lint;
mod package;
mod python;
mod semver;
mod setup;
mod site;
mod steps;
mod test;
mod types;
mod wine;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::Shell;

use crate::steps::Steps;

const USAGE: &str = "\
usage: cargo xtask TASK

  test     run every linter and test, installing what is missing
           test quick      the linters, the fast Rust tests and a few browser tests
           test offline    only the browser tests of the offline app
           test release    installing, the libraries' API and Chromium 87, which `test` leaves out
           test container  the container image and the compose file, also left out
           test windows    the binary's tests under Wine, also left out
  site     write the offline app as a static site: site [--url URL] [--server URL] [--out DIR]
           or build a binary that serves it: site --binary
  dist     write the files of a release's archive and container image, for this system
  package  write the packages for crates.io, with the web page ready-made
  types    write the client's types from the Rust ones
  licenses write the license notices of the dependencies
  bench    measure speed and memory: bench [--dist] [NAME]...";

fn main() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no workspace folder")?);
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test"] => Steps::timed(|steps| test::all(&sh, steps)),
        ["test", "quick"] => Steps::timed(|steps| test::quick(&sh, steps)),
        ["test", "offline"] => Steps::timed(|steps| test::offline(&sh, steps)),
        ["test", "release"] => Steps::timed(|steps| test::release(&sh, steps)),
        ["test", "container"] => Steps::timed(|steps| test::container(&sh, steps)),
        ["test", "windows"] => Steps::timed(|steps| test::windows(&sh, steps)),
        ["dist"] => dist::build(&sh).map(drop),
        ["package"] => package::run(&sh),
        ["licenses"] => licenses::write(&sh),
        ["site", ref args @ ..] => site::run(&sh, args),
        ["types"] => types::write(&sh),
        ["bench", ref args @ ..] => bench::run(&sh, args),
        _ => bail!(USAGE),
    }
}

/// The folder that cargo builds in.
fn target_dir(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Where `cargo build` leaves `tostadas`, given these arguments.
fn built_binary(sh: &Shell, cargo_args: &[&str]) -> PathBuf {
    let target = cargo_args.iter().find_map(|arg| arg.strip_prefix("--target="));
    let profile = if cargo_args.contains(&"--release") { "release" } else { "debug" };
    let folder = target_dir(sh).join(target.unwrap_or_default()).join(profile);
    folder.join(format!("tostadas{EXE_SUFFIX}"))
}
