//! Builds for Windows with MinGW, and runs the binary's tests under Wine.

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::dist::linking;
use crate::{setup, target_dir};

const TARGET: &str = "x86_64-pc-windows-gnu";
const COMPILER: &str = "x86_64-w64-mingw32-gcc";
/// The others need Unix, or a Python for Windows.
const TESTS: [&str; 8] =
    ["analyze", "completions", "crash", "play_lines", "review", "rooms", "serve", "solve"];

/// Installs what is missing, and makes a Windows in the build folder.
pub fn set_up(sh: &Shell) -> Result<()> {
    setup::rust_target(sh, TARGET)?;
    setup::programs(sh, &[(COMPILER, "gcc-mingw-w64-x86-64-win32"), ("wine", "wine")])?;
    let prefix = target_dir(sh).join("wine");
    sh.set_var("WINEPREFIX", &prefix);
    sh.set_var("WINEDEBUG", "-all");
    // Wine would offer to download .NET and a browser, and add itself to the desktop's menus.
    sh.set_var("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
    cmd!(sh, "wine wineboot").run()?;
    let dll = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !dll.exists() {
        cmd!(sh, "{COMPILER} -shared -o {dll} xtask/src/wine/bcryptprimitives.c").run()?;
    }
    Ok(())
}

pub fn build(sh: &Shell) -> Result<()> {
    cargo_test(sh).arg("--no-run").run()?;
    linking::check(&target_dir(sh).join(TARGET).join("debug/tostadas.exe"))
}

pub fn test(sh: &Shell) -> Result<()> {
    let runner = format!("--config=target.{TARGET}.runner='wine'");
    Ok(cargo_test(sh).args([&runner, "--no-fail-fast"]).run()?)
}

fn cargo_test(sh: &Shell) -> Cmd<'_> {
    cmd!(sh, "cargo test --locked --target {TARGET} --bins")
        .args(TESTS.map(|it| format!("--test={it}")))
}
