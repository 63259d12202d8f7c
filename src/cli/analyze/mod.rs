//! `tostadas analyze`

mod batch;
mod boards;
mod report;

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use tostadas_engine::{Analysis, ErrorCode};
use tostadas_rules::{Position, Rules};

use super::arguments::RulesOption;
use super::output;

#[derive(clap::Args)]
pub struct Options {
    /// Ranks 5 to 1 and the side to move, like o..../.xox./..xo./.xo../..... x; a link to a
    /// game; or - to read one a line from standard input [default: the empty board]
    // Without quotes, a shell splits a position before its side to move.
    position: Vec<String>,
    #[command(flatten)]
    rules: RulesOption,
    /// Print a line of JSON for each position
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<ExitCode, Box<dyn Error>> {
    let rules = options.rules.read()?;
    let position = match &options.position[..] {
        [] => Position::start(rules),
        [dash] if dash == "-" => return batch::run(rules, options.json),
        words => read_position(&words.join(" "), rules)?,
    };
    let analysis = Analysis::of(&position);
    if options.json {
        let mut out = output::for_programs();
        output::json_line(&mut out, &analysis)?;
        out.flush()?;
    } else {
        report::page(&mut output::for_people(), &analysis)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// A position in notation, or the one that a link shows.
fn read_position(text: &str, rules: Rules) -> Result<Position, tostadas_engine::Error> {
    let Some(linked) = Position::in_link(text, rules) else {
        return Ok(Position::parse(text, rules)?);
    };
    linked.map_err(|error| {
        let (token, reason) = (error.token.unwrap_or_default(), error.kind);
        let message = format!("in the link, at \"{token}\": {reason}");
        tostadas_engine::Error::new(ErrorCode::BadPosition, message)
    })
}
