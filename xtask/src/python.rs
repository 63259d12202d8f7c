//! The Python that runs and checks the samples.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{setup, target_dir};

const REQUIREMENTS: &str = "samples/requirements.txt";
const SOURCES: [&str; 2] = ["samples", "tests/matches"];

/// Makes a virtual environment unless it is up to date, and returns the folder of its programs.
fn set_up(sh: &Shell) -> Result<PathBuf> {
    let root = target_dir(sh).join("python");
    let programs = root.join(if cfg!(windows) { "Scripts" } else { "bin" });
    let (wanted, installed) = (sh.read_file(REQUIREMENTS)?, root.join("requirements.txt"));
    if sh.read_file(&installed).ok().as_ref() != Some(&wanted) {
        let python = setup::program(sh, if cfg!(windows) { "python" } else { "python3" })?;
        if cmd!(sh, "{python} -c 'import ensurepip'").quiet().ignore_stderr().run().is_err() {
            setup::apt_install_with(sh, &["python3-venv"])?;
        }
        let advice = "the tests need Python 3.11 or later, with venv (on Debian, python3-venv)";
        cmd!(sh, "{python} -m venv --clear {root}").run().context(advice)?;
        cmd!(sh, "{programs}/pip install --quiet -r {REQUIREMENTS}").run().context(advice)?;
        sh.write_file(installed, wanted)?;
    }
    Ok(programs)
}

/// A PATH on which `tests/matches` finds this Python before any other.
pub fn first_on(sh: &Shell, path: &OsStr) -> Result<OsString> {
    Ok(env::join_paths([set_up(sh)?].into_iter().chain(env::split_paths(path)))?)
}

pub fn lint(sh: &Shell) -> Result<()> {
    let (programs, cache) = (set_up(sh)?, target_dir(sh).join("python/cache"));
    cmd!(sh, "{programs}/ruff format --check --no-cache {SOURCES...}").run()?;
    cmd!(sh, "{programs}/ruff check --no-cache {SOURCES...}").run()?;
    Ok(cmd!(sh, "{programs}/mypy --strict --cache-dir {cache} {SOURCES...}").run()?)
}
