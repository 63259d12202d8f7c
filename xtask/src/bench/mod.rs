//! `cargo xtask bench`: the figures in `docs/performance.md`.

mod batch;
mod browser;
mod measure;
mod memory;
mod party;
mod progress;
mod server;
mod site;
mod solve;
mod traffic;
mod yardstick;

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::target_dir;

type Benchmark = fn(&Bench) -> Result<()>;

/// A new benchmark is a module and a line here.
const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("solve", solve::run),
    ("memory", memory::run),
    ("batch", batch::run),
    ("site", site::run),
    ("party", party::run),
    ("progress", progress::run),
    ("traffic", traffic::run),
    ("bots", |bench| bench.cargo("run --release --package tostadas-engine --example bots")),
    ("load", |bench| bench.cargo("bench --bench load -- pairs")),
    ("parties", |bench| bench.cargo("bench --bench load -- parties")),
    ("floods", |bench| bench.cargo("bench --bench load -- floods")),
    ("seekers", |bench| bench.cargo("bench --bench load -- seekers")),
];

/// What every benchmark is given.
struct Bench<'a> {
    sh: &'a Shell,
    /// The release build of `tostadas`.
    binary: PathBuf,
}

impl Bench<'_> {
    /// Runs a benchmark that is a program of its own.
    fn cargo(&self, command: &str) -> Result<()> {
        let words = command.split(' ');
        Ok(cmd!(self.sh, "cargo --quiet --locked {words...}").quiet().run()?)
    }
}

pub fn run(sh: &Shell, names: &[&str]) -> Result<()> {
    let known: Vec<&str> = BENCHMARKS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(name)) {
        bail!("there is no benchmark \"{unknown}\": choose from {}", known.join(", "));
    }
    if cfg!(debug_assertions) {
        // Some of what is timed is in this program, so it starts again optimized.
        let again = cmd!(sh, "cargo run --quiet --release --package xtask -- bench {names...}");
        return Ok(again.quiet().run()?);
    }

    cmd!(sh, "cargo build --release --locked").run()?;
    let binary = target_dir(sh).join(format!("release/tostadas{EXE_SUFFIX}"));
    let bench = Bench { sh, binary };
    println!("{}, {} cores", std::env::consts::ARCH, std::thread::available_parallelism()?);
    for (name, benchmark) in BENCHMARKS {
        if names.is_empty() || names.contains(name) {
            println!("\n{name}");
            benchmark(&bench)?;
        }
    }
    Ok(())
}
