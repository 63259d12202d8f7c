//! Runs the tests of `web/browsers` in WebKit, Firefox and Chromium 87.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::setup::{self, NPM};

/// Each program that is needed, and Debian's package of it.
const FROM_APT: [(&str, &str); 4] = [
    ("firefox", "firefox-esr"),
    ("WebKitWebDriver", "webkit2gtk-driver"),
    ("xvfb-run", "xvfb"),
    ("xauth", "xauth"),
];

/// Tests a binary and the offline app in a folder, after installing what is missing.
pub fn test(sh: &Shell, binary: &Path, offline: &Path) -> Result<()> {
    if !cfg!(target_os = "linux") {
        println!("Skipped the tests in WebKit and Firefox: they run only on Linux.");
        return Ok(());
    }
    let geckodriver = set_up(sh)?;
    cmd!(sh, "{NPM} --prefix web test -- --config browsers --project=webkit --project=firefox")
        .env("TOSTADAS_BINARY", binary)
        .env("TOSTADAS_OFFLINE", offline)
        .env("GECKODRIVER", geckodriver)
        .run()?;
    Ok(())
}

/// Tests a binary in the Chromium 87 that is in Qt 5, after installing it if it is missing.
pub fn test_old_chromium(sh: &Shell, binary: &Path) -> Result<()> {
    if !cfg!(target_os = "linux") {
        println!("Skipped the tests in Chromium 87: they run only on Linux.");
        return Ok(());
    }
    setup::npm_packages(sh)?;
    let import = cmd!(sh, "/usr/bin/python3 -c 'import PyQt5.QtWebEngineWidgets'");
    if import.quiet().ignore_stderr().run().is_err() {
        setup::from_apt(sh, "Qt 5's WebEngine for Python", &["python3-pyqt5.qtwebengine"])?;
    }
    cmd!(sh, "{NPM} --prefix web test -- --config browsers --project=chromium-87")
        .env("TOSTADAS_BINARY", binary)
        .run()?;
    Ok(())
}

/// Installs what `test` would, so that a caller can have it done while something else runs.
pub fn install(sh: &Shell) -> Result<()> {
    if cfg!(target_os = "linux") {
        set_up(sh)?;
    }
    Ok(())
}

/// Returns the path of geckodriver, which need not be on the PATH.
fn set_up(sh: &Shell) -> Result<PathBuf> {
    setup::npm_packages(sh)?;
    setup::programs(sh, &FROM_APT)?;
    setup::program(sh, "geckodriver")
}
