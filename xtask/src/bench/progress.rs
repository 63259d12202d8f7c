//! How soon the progress page is drawn, with a full history behind it.

use anyhow::{Context, Result};
use serde_json::Value;

use super::Bench;
use super::browser::{Site, median_and_most, number};
use super::measure::verdict;

const MOST_MS: f64 = 300.0;

pub fn run(bench: &Bench) -> Result<()> {
    let site = Site::build(bench.sh)?;
    // Its engine plays and judges the games.
    let _server = bench.sh.push_env("TOSTADAS_BINARY", &bench.binary);
    let figures = site.measure(bench.sh, "progress.spec.ts")?;
    let (games, stored) = (number(&figures, "games")?, number(&figures, "letters")? / 1e3);
    println!("  with {games} games, stored in {stored:.0} KB:");
    for run in figures["runs"].as_array().context("no runs")? {
        let way = if run["way"] == "tap" { "a tap on the home screen" } else { "a cold load" };
        let times = run["times"].as_array().context("no times")?;
        let times = times.iter().filter_map(Value::as_f64).collect();
        let (median, most) = median_and_most(times).context("no times")?;
        let took = format!("{way} takes {median:.0} ms (slowest {most:.0})");
        let rate = number(run, "rate")?;
        if rate > 1.0 {
            println!("    with the processor {rate} times slower, {took}");
        } else {
            println!("    {took}; none over {MOST_MS} ms: {}", verdict(most <= MOST_MS));
        }
    }
    Ok(())
}
