//! `tostadas review`

mod printer;
pub mod report;
pub mod words;

use std::cell::RefCell;
use std::error::Error;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;
use serde_json::json;
use tostadas_engine::ErrorCode;
use tostadas_engine::coach::Review;
use tostadas_rules::{BySide, Outcome, Piece, Reader, Record, Termination};

use self::printer::{Amount, Printer, Watched};
use super::output;
use crate::printable::printable;

#[derive(clap::Args)]
pub struct Options {
    /// A record of one or more games, like "1. c3 c2 2. b2" or a link, or - for standard input
    file: PathBuf,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Reviewed<'a> {
    #[serde(flatten)]
    review: Review,
    line: usize,
    names: BySide<Option<&'a str>>,
    starter: Piece,
    outcome: Option<Outcome>,
    termination: Option<Termination>,
}

impl Reviewed<'_> {
    fn of(record: &Record, line: usize) -> Reviewed<'_> {
        Reviewed {
            review: Review::of(record),
            line,
            names: BySide::from_fn(|side| record.name(side)),
            starter: record.starter(),
            outcome: record.outcome(),
            termination: record.termination(),
        }
    }
}

pub fn run(options: &Options) -> Result<ExitCode, Box<dyn Error>> {
    let (input, amount) = open(&options.file)?;
    let printer = RefCell::new(Printer::new(amount, options.json));
    let mut reader = Reader::new(BufReader::new(Watched { input, printer: &printer }));
    let (mut games, mut refused, mut first_error) = (0_u64, 0_u64, None);
    while let Some(game) = reader.next() {
        let (printer, line) = (&mut *printer.borrow_mut(), reader.game_line());
        games += 1;
        match game {
            Ok(record) if options.json => {
                output::json_line(&mut printer.pending, &Reviewed::of(&record, line))?;
            }
            Ok(record) => report::game(&mut printer.pending, games, line, &record)?,
            Err(error) => {
                if options.json {
                    let (code, message) = (ErrorCode::BadRecord, error.to_string());
                    let error = json!({ "code": code, "message": message, "line": error.line });
                    output::json_line(&mut printer.pending, &json!({ "error": error }))?;
                } else {
                    printer.complain(&error)?;
                }
                refused += 1;
                first_error.get_or_insert(error);
            }
        }
        printer.count(games)?;
    }
    printer.borrow_mut().flush()?;
    match first_error {
        None => Ok(ExitCode::SUCCESS),
        Some(error) if options.json && refused == 1 => Err(error.into()),
        Some(error) if options.json => {
            Err(format!("{refused} of {games} games cannot be read; the first: {error}").into())
        }
        Some(_) => Ok(ExitCode::FAILURE),
    }
}

fn open(path: &Path) -> Result<(Box<dyn Read>, Amount), String> {
    if path == Path::new("-") {
        let amount = if io::stdin().is_terminal() { Amount::Typed } else { Amount::Unknown };
        return Ok((Box::new(io::stdin()), amount));
    }
    let name = printable(&path.to_string_lossy());
    let cannot_read = |error: io::Error| format!("cannot read {name}: {error}");
    let file = File::open(path).map_err(cannot_read)?;
    let facts = file.metadata().map_err(cannot_read)?;
    if facts.is_dir() {
        return Err(format!("cannot read {name}: it is a folder, not a record"));
    }
    Ok((Box::new(file), if facts.is_file() { Amount::Bytes(facts.len()) } else { Amount::Unknown }))
}
