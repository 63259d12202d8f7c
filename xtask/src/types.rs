//! The client's types, which the library crates' `export_bindings` tests write.

use std::collections::BTreeMap;
use std::ffi::OsString;

use anyhow::{Result, ensure};
use xshell::Shell;

use crate::cargo_tests;

/// Set as `TS_RS_EXPORT_DIR` in `.cargo/config.toml`.
const WRITTEN: &str = "target/types";
const COMMITTED: &str = "web/src/base/generated";

pub fn write(sh: &Shell) -> Result<()> {
    let types = generate(sh)?;
    sh.remove_path(COMMITTED)?;
    for (name, text) in types {
        sh.write_file(std::path::Path::new(COMMITTED).join(name), text)?;
    }
    Ok(())
}

/// Runs the libraries' unit tests, and compares the committed types with those that they write.
pub fn check_fresh(sh: &Shell) -> Result<()> {
    ensure!(
        generate(sh)? == read_all(sh, COMMITTED)?,
        "{COMMITTED} is out of date: run `cargo xtask types`"
    );
    Ok(())
}

fn generate(sh: &Shell) -> Result<BTreeMap<OsString, String>> {
    sh.remove_path(WRITTEN)?;
    cargo_tests::run_units(sh)?;
    read_all(sh, WRITTEN)
}

fn read_all(sh: &Shell, folder: &str) -> Result<BTreeMap<OsString, String>> {
    let read = |path: std::path::PathBuf| {
        Ok((path.file_name().unwrap_or_default().to_owned(), sh.read_file(&path)?))
    };
    sh.read_dir(folder)?.into_iter().map(read).collect()
}
