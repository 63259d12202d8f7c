//! `tostadas backup` and `tostadas restore`, since a container has no other program to do that.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use crate::server::options::DataDir;
use crate::server::startup::StartError;
use crate::server::store::backup::{self, Restored};
use crate::server::store::{Folder, StoreError};

#[derive(clap::Args)]
pub struct BackupOptions {
    /// The backup, or - for a pipe
    file: PathBuf,
    #[command(flatten)]
    data_dir: DataDir,
}

pub fn back_up(options: &BackupOptions) -> Result<(), Box<dyn Error>> {
    let folder = options.data_dir.path().ok_or(StartError::NoDataDir)?;
    let mut snapshot =
        backup::snapshot(&folder).map_err(|source| StartError::Store { folder, source })?;
    let written = create(&options.file)
        .and_then(|mut file| io::copy(&mut snapshot, &mut file).and_then(|_| file.flush()));
    Ok(written.map_err(|error| format!("cannot write {}: {error}", options.file.display()))?)
}

pub fn restore(options: &BackupOptions) -> Result<(), Box<dyn Error>> {
    let folder = options.data_dir.path().ok_or(StartError::NoDataDir)?;
    let unreadable = |cause: String| format!("cannot restore {}: {cause}", options.file.display());
    let mut file = open(&options.file).map_err(|error| unreadable(error.to_string()))?;
    match Folder::lock(&folder).and_then(|locked| backup::restore(&locked, &mut file)) {
        Ok(Restored { rooms, replaced }) => {
            let earlier = replaced.map(|it| format!(" Those from before are in {}", it.display()));
            Ok(writeln!(io::stdout(), "Rooms restored: {rooms}.{}", earlier.unwrap_or_default())?)
        }
        Err(StoreError::Damaged(cause)) => {
            Err(unreadable(format!("it is not a whole backup ({cause})")).into())
        }
        Err(StoreError::Newer) => Err(unreadable("it is from a newer release".into()).into()),
        Err(source) => Err(StartError::Store { folder, source }.into()),
    }
}

/// It never replaces a file, and only its owner may read the guests' names.
fn create(path: &Path) -> io::Result<Box<dyn Write>> {
    if path == Path::new("-") {
        return Ok(Box::new(unless_terminal(io::stdout())?));
    }
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    Ok(Box::new(options.write(true).create_new(true).open(path)?))
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(unless_terminal(io::stdin())?));
    }
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    if fs::metadata(log).is_ok_and(|log| log.len() > 0) {
        let advice = "part of it is in its log: make a backup with its folder as --data-dir";
        return Err(io::Error::other(advice));
    }
    Ok(Box::new(File::open(path)?))
}

fn unless_terminal<T: IsTerminal>(stream: T) -> io::Result<T> {
    if stream.is_terminal() {
        return Err(io::Error::other("it is a terminal: redirect it, and give Docker Compose -T"));
    }
    Ok(stream)
}
