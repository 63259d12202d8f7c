use std::fmt;

use crate::{Ply, Record, Setup, Side, Termination};

/// Lines of moves wrap at this width, as in PGN.
const WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = self.outcome.map_or("*".to_owned(), |outcome| outcome.to_string());
        let start = self.game.start();

        write_tag(f, "Rules", &self.game.rules().to_string())?;
        for (name, value) in self.tags() {
            write_tag(f, name, value)?;
        }
        if start.setup() != Setup::default() {
            write_tag(f, "Position", &start.to_string())?;
        }
        write_tag(f, "Result", &result)?;
        // A goal shows on the board and needs no tag.
        if let Some(termination) = self.termination.filter(|&cause| cause != Termination::Goal) {
            write_tag(f, "Termination", termination.name())?;
        }
        writeln!(f)?;

        let moves = Ply::list(&self.game).into_iter().enumerate().map(|(at, ply)| {
            let (number, m) = (Ply::number(start.turn(), at), ply.played);
            match ply.side {
                Side::X => format!("{number}. {m}"),
                Side::O if at == 0 => format!("{number}... {m}"),
                Side::O => m.to_string(),
            }
        });
        write_wrapped(f, moves.chain([result]))
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
}

fn write_wrapped(f: &mut fmt::Formatter<'_>, words: impl Iterator<Item = String>) -> fmt::Result {
    let mut column = 0;
    for word in words {
        if column > 0 {
            let fits = column + 1 + word.len() <= WIDTH;
            f.write_str(if fits { " " } else { "\n" })?;
            column = if fits { column + 1 } else { 0 };
        }
        f.write_str(&word)?;
        column += word.len();
    }
    writeln!(f)
}
