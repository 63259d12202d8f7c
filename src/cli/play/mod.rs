//! `tostadas play`: one [`Series`], played on a full screen or line by line.

mod lines;
mod request;
mod screen;
mod series;

use std::error::Error;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use tostadas_engine::bot::Level;
use tostadas_rules::Side;

use self::series::Series;
use super::arguments::{RulesOption, Suggested};

#[derive(clap::Args)]
pub struct Options {
    /// Play against a bot: mild, medium, hot, habanero or wasabi [default: two players]
    #[arg(long, value_name = "LEVEL", hide_possible_values = true)]
    #[arg(value_parser = Suggested::new(Level::ALL.map(Level::name)))]
    bot: Option<String>,
    #[command(flatten)]
    rules: RulesOption,
    /// Your side in the first game against a bot: x, who starts, or o [default: x]
    #[arg(long, requires = "bot", hide_possible_values = true)]
    #[arg(value_parser = Suggested::new(["x", "o"]))]
    side: Option<String>,
    /// Make the bot repeatable: the same number and moves get the same replies
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play line by line, for screen readers [default: if input or output is not a terminal]
    #[arg(long)]
    lines: bool,
}

pub fn run(options: &Options) -> Result<ExitCode, Box<dyn Error>> {
    let rules = options.rules.read()?;
    let level = options.bot.as_deref().map(str::parse::<Level>).transpose()?;
    let side = options.side.as_deref().map_or(Ok(Side::X), read_side)?;
    let seed = options.seed.unwrap_or_else(|| getrandom::u64().unwrap_or_default());
    let series = Series::new(rules, level.map(|level| (level, !side)), seed);
    if options.lines || !has_screen() { lines::run(series) } else { screen::run(series) }
}

fn read_side(text: &str) -> Result<Side, &'static str> {
    match text.trim().to_lowercase().as_str() {
        "x" | "gold" | "first" => Ok(Side::X),
        "o" | "blue" | "second" => Ok(Side::O),
        _ => Err("unknown side: it is x, who starts, or o"),
    }
}

fn has_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}
