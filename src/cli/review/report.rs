//! A game's review, laid out for people.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use tostadas_engine::coach::{Review, ReviewedMove};
use tostadas_rules::{Piece, Record, Side};

use super::words::{self, Names};
use crate::cli::output::{BOLD, side_color};
use crate::cli::text::wrap;
use crate::printable::printable;

const MISTAKE: Style = AnsiColor::Red.on_default().bold();
/// The characters of an explanation on one line, which with its indent fits any terminal.
const WIDTH: usize = 71;
/// The characters of a player's name that are shown.
const NAME_LENGTH: usize = 40;

pub fn game(out: &mut impl Write, number: u64, line: usize, record: &Record) -> io::Result<()> {
    let [x, o] = Side::ALL.map(|side| player(record, side));
    let rules = record.game().rules();
    writeln!(out, "{BOLD}Game {number}{BOLD:#} (line {line}): {x} against {o}, rules {rules}")?;
    verdicts(out, record, words::SIDES)?;
    writeln!(out)
}

/// A player's name and side, and their piece unless x has gold as usual.
fn player(record: &Record, side: Side) -> String {
    let name =
        record.name(side).map(|name| String::from_iter(name.trim().chars().take(NAME_LENGTH)));
    let piece = (record.starter() == Piece::Blue).then(|| Piece::Blue.on(side).name());
    match (name.map(|name| printable(&name)), piece) {
        (Some(name), Some(piece)) if name != piece => format!("{name} ({side}, {piece})"),
        (Some(name), _) => format!("{name} ({side})"),
        (None, Some(piece)) => format!("{piece} ({side})"),
        (None, None) => side.to_string(),
    }
}

/// Every move with its verdict, then the result and what decided it.
pub fn verdicts(out: &mut impl Write, record: &Record, names: Names) -> io::Result<()> {
    let review = Review::of(record);
    for (at, judged) in review.moves.iter().enumerate() {
        row(out, words::move_number(&review, at), judged, names)?;
        for sentences in judged.why.iter().flat_map(|why| words::lesson(judged, why, names)) {
            wrapped(out, "        ", &sentences)?;
        }
    }
    writeln!(out, "{BOLD}{}{BOLD:#}", words::result(record, names))?;
    wrapped(out, "", &words::story(&review, names))
}

fn row(out: &mut impl Write, number: usize, judged: &ReviewedMove, names: Names) -> io::Result<()> {
    let (play, side, chooser) = (judged.play, names[judged.side], names[judged.chooser]);
    let (style, mark) = if judged.mistake { (MISTAKE, "?") } else { (Style::new(), "") };
    let outlook = words::outlook(judged, names);
    let color = judged.favored.map_or(Style::new().dimmed(), side_color);
    let played = format!("{play}{mark}");
    write!(out, "{number:>4}. {side} {style}{played:<7}{style:#} {color}{outlook}{color:#}")?;
    if chooser != side {
        write!(out, " (chosen by {chooser})")?;
    }
    writeln!(out)
}

pub fn wrapped(out: &mut impl Write, indent: &str, text: &str) -> io::Result<()> {
    wrap(text, WIDTH).iter().try_for_each(|line| writeln!(out, "{indent}{line}"))
}
