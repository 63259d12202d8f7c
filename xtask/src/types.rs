//! The client's types, which the library crates' `export_bindings` tests write.

use std::collections::BTreeMap;
use std::ffi::OsString;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

/// Set as `TS_RS_EXPORT_DIR` in `.cargo/config.toml`.
const WRITTEN: &str = "target/types";
const COMMITTED: &str = "web/src/base/generated";

pub fn write(sh: &Shell) -> Result<()> {
    clear(sh)?;
    cmd!(sh, "cargo test --quiet --workspace --all-features --lib export_bindings").run()?;
    sh.remove_path(COMMITTED)?;
    for (name, text) in read_all(sh, WRITTEN)? {
        sh.write_file(std::path::Path::new(COMMITTED).join(name), text)?;
    }
    Ok(())
}

pub fn clear(sh: &Shell) -> Result<()> {
    Ok(sh.remove_path(WRITTEN)?)
}

/// Compares the committed types with those that the tests have just written.
pub fn check_fresh(sh: &Shell) -> Result<()> {
    ensure!(
        read_all(sh, WRITTEN)? == read_all(sh, COMMITTED)?,
        "{COMMITTED} is out of date: run `cargo xtask types`"
    );
    Ok(())
}

fn read_all(sh: &Shell, folder: &str) -> Result<BTreeMap<OsString, String>> {
    let read = |path: std::path::PathBuf| {
        Ok((path.file_name().unwrap_or_default().to_owned(), sh.read_file(&path)?))
    };
    sh.read_dir(folder)?.into_iter().map(read).collect()
}
