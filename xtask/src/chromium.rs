//! Runs the tests of `web/tests` in Chromium.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::setup::{self, NPM};

pub struct Chromium {
    /// `None` stands for Playwright's own.
    path: Option<PathBuf>,
}

impl Chromium {
    pub fn set_up(sh: &Shell) -> Result<Chromium> {
        setup::npm_packages(sh)?;
        Ok(Chromium { path: setup::chromium(sh)? })
    }

    /// Tests a binary, and the offline app in a folder. `only` is Playwright's filter.
    pub fn test(
        &self,
        sh: &Shell,
        binary: &Path,
        offline: Option<&Path>,
        only: &[&str],
    ) -> Result<()> {
        cmd!(sh, "{NPM} --prefix web test -- {only...}")
            .env("TOSTADAS_BINARY", binary)
            .envs(offline.map(|folder| ("TOSTADAS_OFFLINE", folder)))
            .envs(self.path.as_ref().map(|path| ("CHROMIUM", path)))
            .run()?;
        Ok(())
    }
}
