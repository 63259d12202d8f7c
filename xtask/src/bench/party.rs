//! How soon a tap is answered in a party on one phone, at 32 guests and 200 games.

use anyhow::{Context, Result};
use serde_json::Value;

use super::Bench;
use super::browser::{MOST_WAIT_MS, Site, median_and_most, number};
use super::measure::verdict;

pub fn run(bench: &Bench) -> Result<()> {
    let figures = Site::build(bench.sh)?.measure(bench.sh, "party.spec.ts")?;
    for run in figures.as_array().context("no runs")? {
        let format = run["format"].as_str().context("no format")?;
        let taps = run["taps"].as_array().context("no taps")?;
        let times = taps.iter().filter_map(Value::as_f64).collect();
        let (median, most) = median_and_most(times).context("no taps")?;
        let (rate, stored) = (number(run, "rate")?, number(run, "letters")? / 1e3);
        let times = format!("{} taps take {median:.0} ms (slowest {most:.0})", taps.len());
        if rate > 1.0 {
            println!("    with the processor {rate} times slower, {times}");
        } else {
            println!("  {format}, with {stored:.0} KB stored: {times}");
            println!("    none over {MOST_WAIT_MS} ms: {}", verdict(most <= MOST_WAIT_MS));
        }
    }
    Ok(())
}
