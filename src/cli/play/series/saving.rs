//! Saves a game's record in a new file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{Reply, Series};
use crate::printable::printable;

impl Series {
    /// Saves under `name`, or by today's date if that is empty or a folder.
    pub fn save(&self, name: &str) -> Reply {
        self.expect_moves()?;
        let today: String =
            humantime::format_rfc3339(SystemTime::now()).to_string().chars().take(10).collect();
        let mut record = self.record();
        _ = record.set_tag("Date", &today.replace('-', "."));
        let mut path = match (name.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => PathBuf::from(name),
        };
        if name.is_empty() || name.ends_with(std::path::is_separator) || path.is_dir() {
            path.push(format!("tostadas-{today}.txt"));
        }
        let shown = |path: &Path| printable(&path.to_string_lossy());
        match write_new(&path, &record.to_string()) {
            Ok(saved) => Ok(format!("Saved as {}", shown(&saved))),
            Err(error) => Err(format!("Cannot save {}: {error}.", shown(&path))),
        }
    }
}

/// Writes to `wanted`, or if that is taken to the first free name with `-2`, `-3` and so on.
fn write_new(wanted: &Path, text: &str) -> io::Result<PathBuf> {
    let (mut path, mut number) = (wanted.to_owned(), 1_u64);
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => break created?,
        }
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = wanted.extension() {
            name.extend([".".as_ref(), extension]);
        }
        path = wanted.with_file_name(name);
    };
    file.write_all(text.as_bytes()).and_then(|()| file.sync_all()).inspect_err(|_| {
        // Half a record would pass for a shorter game.
        _ = fs::remove_file(&path);
    })?;
    Ok(path)
}
