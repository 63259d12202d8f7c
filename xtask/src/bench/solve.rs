//! The whole `tostadas solve` process, in turns with the yardstick.

use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::measure::{self, Cost, verdict};
use super::{Bench, yardstick};

const TURNS: usize = 21;
const MOST_MEGABYTES: f64 = 60.0;
/// Shares of the yardstick's time: the limit, and the goal.
const MOST_SHARES: [f64; 2] = [0.4, 0.25];

pub fn run(bench: &Bench) -> Result<()> {
    let solve = |args: &[&str]| {
        let mut command = Command::new(&bench.binary);
        command.arg("solve").args(args);
        command
    };
    let mut ours = Entrant::new("tostadas solve", solve(&[]), "wins in 7");
    let mut alone = Entrant::new("  with --threads 1", solve(&["--threads", "1"]), "wins in 7");
    let mut yardstick = Entrant::new("yardstick", yardstick::build(bench.sh)?, yardstick::ANSWER);
    for _ in 0..TURNS {
        [&mut ours, &mut alone, &mut yardstick].into_iter().try_for_each(Entrant::run)?;
    }
    println!("  {:<20}{:>12}{:>12}{:>12}", "", "median", "fastest", "memory");
    [&ours, &alone, &yardstick].into_iter().for_each(Entrant::print);

    println!("  at most {MOST_MEGABYTES} MB: {}", verdict(ours.megabytes() <= MOST_MEGABYTES));
    let share = ours.median().div_duration_f64(yardstick.median());
    for most in MOST_SHARES {
        println!(
            "  {share:.2} of the yardstick's time, at most {most}: {}",
            verdict(share <= most)
        );
    }
    Ok(())
}

/// A solver in the race.
struct Entrant {
    name: &'static str,
    command: Command,
    /// What it prints if it is right.
    answer: &'static str,
    /// Its runs, the fastest first.
    costs: Vec<Cost>,
}

impl Entrant {
    fn new(name: &'static str, command: Command, answer: &'static str) -> Entrant {
        Entrant { name, command, answer, costs: Vec::new() }
    }

    fn run(&mut self) -> Result<()> {
        let (cost, printed) = measure::run(&mut self.command)?;
        ensure!(printed.contains(self.answer), "{:?} is wrong: {printed}", self.command);
        self.costs.push(cost);
        self.costs.sort_by_key(|cost| cost.time);
        Ok(())
    }

    fn median(&self) -> Duration {
        self.costs[self.costs.len() / 2].time
    }

    fn megabytes(&self) -> f64 {
        self.costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max)
    }

    fn print(&self) {
        let (name, megabytes) = (self.name, self.megabytes());
        let (median, fastest) = (self.median().as_millis(), self.costs[0].time.as_millis());
        println!("  {name:<20}{median:>9} ms{fastest:>9} ms{megabytes:>9.0} MB");
    }
}
