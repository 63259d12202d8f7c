//! The offline app's size, and a first visit to it in Chromium.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::browser::{Site, median_and_most, number};
use super::measure::{self, verdict};
use super::{Bench, yardstick};

const MOST_KILOBYTES: f64 = 600.0;
const MOST_MEGABYTES: f64 = 100.0;
/// What browsers call a long task.
const MOST_STALL_MS: f64 = 50.0;
const MOST_TIMES_YARDSTICK: f64 = 2.0;
/// Its runs before the visits, and again after them.
const YARDSTICK_RUNS: usize = 7;

pub fn run(bench: &Bench) -> Result<()> {
    let sh = bench.sh;
    let site = Site::build(sh)?;

    let (mut yardstick, mut native) = (yardstick::build(sh)?, Vec::new());
    let mut time_yardstick = || -> Result<()> {
        for _ in 0..YARDSTICK_RUNS {
            let (cost, printed) = measure::run(&mut yardstick)?;
            ensure!(printed.contains(yardstick::ANSWER), "the yardstick is wrong: {printed}");
            native.push(cost.time.as_secs_f64() * 1e3);
        }
        Ok(())
    };
    time_yardstick()?;
    let figures = site.measure(sh, "site.spec.ts")?;
    time_yardstick()?;
    report(&figures, native)
}

fn report(figures: &Value, native: Vec<f64>) -> Result<()> {
    let visits = figures["visits"].as_array().context("no visits")?;
    let spread = |name: &str| {
        let all = visits.iter().map(|visit| number(visit, name)).collect::<Result<_>>()?;
        median_and_most(all).context("no visits")
    };
    let (gzip, brotli) = (number(figures, "gzip")?, number(figures, "brotli")?);
    let ((start, _), (solve, slowest)) = (spread("start")?, spread("solve")?);
    let ((_, megabytes), (_, stall)) = (spread("megabytes")?, spread("stall")?);

    println!("  the whole app: {gzip:.0} KB with gzip, {brotli:.0} KB with Brotli");
    println!(
        "  a cold solve: {solve:.0} ms (slowest {slowest:.0}), from {start:.0} ms into a visit"
    );
    println!("  the engine's memory: {megabytes:.0} MB; the page's longest stall: {stall:.0} ms");
    println!("  at most {MOST_KILOBYTES} KB with gzip: {}", verdict(gzip <= MOST_KILOBYTES));
    println!("  at most {MOST_MEGABYTES} MB: {}", verdict(megabytes <= MOST_MEGABYTES));
    println!("  no stall over {MOST_STALL_MS} ms: {}", verdict(stall <= MOST_STALL_MS));
    let (native, _) = median_and_most(native).context("no runs of the yardstick")?;
    println!(
        "  {:.2} times the yardstick's {native:.0} ms, at most {MOST_TIMES_YARDSTICK}: {}",
        solve / native,
        verdict(solve / native <= MOST_TIMES_YARDSTICK)
    );
    Ok(())
}
