//! `tostadas analyze -`: a position a line in, and an answer a line out.

use std::cell::RefCell;
use std::error::Error;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::process::ExitCode;

use serde_json::json;
use tostadas_engine::{Analysis, ErrorCode};
use tostadas_rules::{Line, LineError, Lines, Position, Rules};

use super::{read_position, report};
use crate::cli::output;

pub fn run(rules: Rules, json: bool) -> Result<ExitCode, Box<dyn Error>> {
    if json {
        answer_lines(output::for_programs(), rules, json)
    } else {
        answer_lines(BufWriter::new(output::for_people()), rules, json)
    }
}

fn answer_lines(out: impl Write, rules: Rules, json: bool) -> Result<ExitCode, Box<dyn Error>> {
    let out = RefCell::new(out);
    let mut lines = Lines::new(BufReader::new(FlushFirst { input: io::stdin(), out: &out }));
    let mut refused = 0_u64;
    while let Some(line) = lines.next() {
        let Some(position) = read(line, rules).transpose() else { continue };
        let (out, line) = (&mut *out.borrow_mut(), lines.number());
        refused += u64::from(position.is_err());
        match position.map(|position| Analysis::of(&position)) {
            Ok(analysis) if json => output::json_line(out, &analysis)?,
            Ok(analysis) => report::line(out, &analysis)?,
            Err(error) if json => {
                let error = json!({ "code": error.code, "message": error.message, "line": line });
                output::json_line(out, &json!({ "error": error }))?;
            }
            Err(error) => writeln!(out, "error: line {line}: {error}")?,
        }
    }
    out.borrow_mut().flush()?;
    match refused {
        0 => Ok(ExitCode::SUCCESS),
        1 => Err("1 line got an error in place of its answer".into()),
        _ => Err(format!("{refused} lines got an error in place of their answer").into()),
    }
}

/// The position on a line, or `None` if the line is blank.
fn read(
    line: Result<Line, LineError>,
    rules: Rules,
) -> Result<Option<Position>, tostadas_engine::Error> {
    let line = line.map_err(|error| {
        tostadas_engine::Error::new(ErrorCode::BadPosition, format!("{error}, so reading stops"))
    })?;
    // Spreadsheets save an empty row as its separators, and DOS ends a file with a control code.
    let is_blank = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{1a}');
    if line.text.chars().all(is_blank) {
        return Ok(None);
    }
    read_position(&line.text, rules).map(Some)
}

/// Sends the answers so far before each read, because the writer may be waiting for them.
struct FlushFirst<'a, R, W> {
    input: R,
    out: &'a RefCell<W>,
}

impl<R: Read, W: Write> Read for FlushFirst<'_, R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.out.borrow_mut().flush()?;
        self.input.read(buffer)
    }
}
