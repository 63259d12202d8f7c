//! The file that `--records` names.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use tostadas_rules::Record;

use crate::printable::printable;

pub struct Records {
    file: File,
    name: String,
}

impl Records {
    /// Opens a file that is new or empty.
    pub fn create(path: &Path) -> Result<Records, String> {
        let name = printable(&path.to_string_lossy());
        if path.metadata().is_ok_and(|facts| facts.is_file() && facts.len() > 0) {
            return Err(format!("{name} exists already: give --records another name"));
        }
        match File::options().append(true).create(true).open(path) {
            Ok(file) => Ok(Records { file, name }),
            Err(error) => Err(format!("cannot write {name}: {error}")),
        }
    }

    /// Writes a game at once and in one piece, so that it is kept however the match ends.
    pub fn add(&mut self, record: &Record) -> Result<(), String> {
        let written = self.file.write_all(format!("{record}\n").as_bytes());
        written.map_err(|error| format!("cannot write {}: {error}", self.name))
    }
}
