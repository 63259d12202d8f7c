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

use std::path::PathBuf;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::{built_binary, dist};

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
        let cargo = cmd!(self.sh, "cargo --quiet --locked").args(command.split(' '));
        Ok(cargo.env("TOSTADAS_BINARY", &self.binary).quiet().run()?)
    }
}

/// With `--dist`, it measures a binary that is linked as a release's is. What plays against it
/// is built the same either way.
pub fn run(sh: &Shell, args: &[&str]) -> Result<()> {
    let (dist, names): (Vec<&str>, Vec<&str>) = args.iter().partition(|&&arg| arg == "--dist");
    let known: Vec<&str> = BENCHMARKS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(name)) {
        bail!("there is no benchmark \"{unknown}\": choose from {}", known.join(", "));
    }
    if cfg!(debug_assertions) {
        // Some of what is timed is in this program, so it starts again optimized.
        let again = cmd!(sh, "cargo run --quiet --release --package xtask -- bench {args...}");
        return Ok(again.quiet().run()?);
    }

    let build = if dist.is_empty() { vec!["--release"] } else { dist::cargo_args(sh)? };
    cmd!(sh, "cargo build --locked").args(&build).run()?;
    let bench = Bench { sh, binary: built_binary(sh, &build) };
    println!("{}, {} cores", std::env::consts::ARCH, std::thread::available_parallelism()?);
    for (name, benchmark) in BENCHMARKS {
        if names.is_empty() || names.contains(name) {
            println!("\n{name}");
            benchmark(&bench)?;
        }
    }
    Ok(())
}
