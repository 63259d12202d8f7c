//! The checks that read the source and run none of it.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::setup::{self, NPM};

pub fn rust(sh: &Shell) -> Result<()> {
    setup::rust_components(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-features --all-targets -- -D warnings")
        .run()?;
    Ok(())
}

pub fn client(sh: &Shell) -> Result<()> {
    setup::npm_packages(sh)?;
    cmd!(sh, "{NPM} --prefix web run lint").run()?;
    cmd!(sh, "{NPM} --prefix web run types").run()?;
    Ok(())
}

pub fn workflows(sh: &Shell) -> Result<()> {
    Ok(sh.cmd(setup::program(sh, "actionlint")?).run()?)
}
