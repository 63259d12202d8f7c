//! Benchmarks of the static site in Chromium. `web/bench/` does the measuring.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, TempDir, cmd};

use crate::setup::{self, NPM};
use crate::site;

/// A longer wait for an answer to a tap is noticed.
pub const MOST_WAIT_MS: f64 = 100.0;

/// A fresh build of the site, and a browser for it.
pub struct Site {
    scratch: TempDir,
    chromium: Option<PathBuf>,
}

impl Site {
    pub fn build(sh: &Shell) -> Result<Site> {
        let scratch = sh.create_temp_dir()?;
        site::bundle(sh, &site::wasm::build(sh)?, None, &scratch.path().join("site"))?;
        Ok(Site { scratch, chromium: setup::chromium(sh)? })
    }

    /// Runs one file of `web/bench/`, and gives the figures that it wrote.
    pub fn measure(&self, sh: &Shell, file: &str) -> Result<Value> {
        let [folder, figures] = ["site", "figures.json"].map(|it| self.scratch.path().join(it));
        cmd!(sh, "{NPM} --silent --prefix web test -- --config bench {file}")
            .envs([("SITE", &folder), ("FIGURES", &figures)])
            .envs(self.chromium.as_ref().map(|path| ("CHROMIUM", path)))
            .quiet()
            .run()?;
        Ok(sh.read_file(figures)?.parse()?)
    }
}

pub fn number(of: &Value, name: &str) -> Result<f64> {
    of[name].as_f64().with_context(|| format!("no {name}"))
}

pub fn median_and_most(mut all: Vec<f64>) -> Option<(f64, f64)> {
    all.sort_by(f64::total_cmp);
    Some((*all.get(all.len() / 2)?, *all.last()?))
}
