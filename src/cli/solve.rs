//! `tostadas solve`

use std::error::Error;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::time::Instant;

use serde::Serialize;
use tostadas_engine::{Count, Solution, Value};
use tostadas_rules::{Position, Rules};

use super::arguments::RulesOption;
use super::output;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    rules: RulesOption,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    threads: Option<NonZeroUsize>,
    /// Also count the positions of each value
    #[arg(long)]
    census: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

fn thread_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "it must be a whole number, 1 or more")
}

#[derive(Serialize)]
struct Answer {
    rules: Rules,
    value: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    census: Option<Vec<Count>>,
}

pub fn run(options: &Options) -> Result<ExitCode, Box<dyn Error>> {
    let rules = options.rules.read()?;
    let clock = Instant::now();
    let solution = Solution::solve(rules, options.threads);
    let milliseconds = clock.elapsed().as_millis();
    let value = solution.value(&Position::start(rules));
    let census = options.census.then(|| solution.census());
    if options.json {
        let mut out = output::for_programs();
        output::json_line(&mut out, &Answer { rules, value, census })?;
        out.flush()?;
    } else {
        let mut out = output::for_people();
        writeln!(out, "Solved {rules} in {milliseconds} ms.")?;
        writeln!(out, "With best play, x starts and {value}.")?;
        if let Some(census) = census {
            write_census(&mut out, &census)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn write_census(out: &mut impl Write, census: &[Count]) -> io::Result<()> {
    writeln!(out, "\npieces  side to move   positions")?;
    for &Count { pieces, value, positions, .. } in census {
        writeln!(out, "{pieces:>6}  {value:<12}{:>12}", with_commas(positions))?;
    }
    Ok(())
}

fn with_commas(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
