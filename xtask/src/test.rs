//! `cargo xtask test`: which checks each of its forms runs, and in what order.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::chromium::Chromium;
use crate::setup::NPM;
use crate::steps::{Steps, side_by_side};
use crate::{
    browsers, built_binary, cargo_tests, container, dist, install, licenses, lint, semver, site,
    target_dir, types, wine,
};

/// Selects the same features of every dependency as the Rust tests do, so none is built twice.
const AS_FOR_TESTS: &[&str] = &["--workspace", "--all-features", "--bin", "tostadas", "--examples"];

/// Every check but those of `release`, `container` and `windows`.
pub fn all(sh: &Shell, steps: &Steps) -> Result<()> {
    let ((), (chromium, wasm)) = side_by_side(
        sh,
        |sh| {
            check_rust_source(sh, steps)?;
            steps.run("building the libraries", || build_libraries(sh))
        },
        |sh| {
            check_other_source(sh, steps)?;
            let chromium = steps.run("installing tools", || install_tools(sh))?;
            steps.run("installing WebKit and Firefox", || browsers::install(sh))?;
            Ok((chromium, steps.run("building the WebAssembly", || site::wasm::build(sh))?))
        },
    )?;
    let offline = steps.run("building the offline app", || build_offline(sh, &wasm))?;
    let binary = steps.run("building the plain binary", || build_plain(sh))?;
    // Many tests wait for a timer or a browser, so neither side would keep two cores busy.
    side_by_side(
        sh,
        |sh| steps.run("Chromium", || chromium.test(sh, &binary, Some(&offline), &[])),
        |sh| {
            steps.run("building the Rust tests", || cargo_tests::build_others(sh))?;
            steps.run("Rust tests", || cargo_tests::run_others(sh, &[]))?;
            steps.run("WebKit and Firefox", || browsers::test(sh, &binary, &offline))
        },
    )?;
    Ok(())
}

/// The linters, the fast Rust tests, and the browser tests of released data or tagged `@quick`.
pub fn quick(sh: &Shell, steps: &Steps) -> Result<()> {
    let ((), chromium) = side_by_side(
        sh,
        |sh| check_rust_source(sh, steps),
        |sh| {
            check_other_source(sh, steps)?;
            steps.run("installing tools", || install_tools(sh))
        },
    )?;
    steps.run("building the Rust tests", || cargo_tests::build_others(sh))?;
    let only = ["--grep=@quick|released.spec"];
    side_by_side(
        sh,
        |sh| steps.run("Chromium", || chromium.test(sh, &built_binary(sh, &[]), None, &only)),
        |sh| steps.run("fast Rust tests", || cargo_tests::run_others(sh, cargo_tests::SLOW)),
    )?;
    Ok(())
}

/// The libraries still fit the last release's users, its page outlasts an upgrade, an old television
/// can show a party, and each way of installing gives a game.
pub fn release(sh: &Shell, steps: &Steps) -> Result<()> {
    steps.run("the libraries' API", || semver::check(sh))?;
    let chromium = steps.run("installing tools", || Chromium::set_up(sh))?;
    let check = |install: fn(&Shell, &Path) -> Result<PathBuf>| {
        let root = sh.create_temp_dir()?;
        chromium.test(sh, &install(sh, root.path())?, None, &["tests/installed"])
    };
    let binary = steps.run("building the plain binary", || build_plain(sh))?;
    steps.run("the released page", || test_released_page(sh, &chromium, &binary))?;
    steps.run("Chromium 87", || browsers::test_old_chromium(sh, &binary))?;
    steps.run("installing from git", || check(install::from_git))?;
    steps.run("installing from packages", || check(install::from_packages))
}

/// The image that a release publishes holds a party, behind the compose file's Caddy.
pub fn container(sh: &Shell, steps: &Steps) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the container image is built and tested on Linux");
    let chromium = steps.run("installing tools", || Chromium::set_up(sh))?;
    let binary = steps.run("building the static binary", || dist::build(sh))?;
    let image = steps.run("building the image", || container::build(sh))?;
    steps.run("the container", || container::test(sh, &chromium, &binary, &image))
}

/// The binary's tests pass on Windows, as far as Wine is like it.
pub fn windows(sh: &Shell, steps: &Steps) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "this needs Linux; on Windows itself, run `cargo test`");
    steps.run("installing tools", || wine::set_up(sh))?;
    steps.run("building for Windows", || wine::build(sh))?;
    steps.run("Rust tests under Wine", || wine::test(sh))
}

/// The offline app's browser tests alone.
pub fn offline(sh: &Shell, steps: &Steps) -> Result<()> {
    let chromium = steps.run("installing tools", || Chromium::set_up(sh))?;
    let wasm = steps.run("building the WebAssembly", || site::wasm::build(sh))?;
    let offline = steps.run("building the offline app", || build_offline(sh, &wasm))?;
    let binary = steps.run("building the plain binary", || build_plain(sh))?;
    let only = ["tests/offline"];
    steps.run("Chromium", || chromium.test(sh, &binary, Some(&offline), &only))
}

/// Bundles the last release's page from the git history, and has it play through an upgrade.
fn test_released_page(sh: &Shell, chromium: &Chromium, binary: &Path) -> Result<()> {
    let (scratch, commit) = (sh.create_temp_dir()?, semver::RELEASED);
    let archive = scratch.path().join("web.tar");
    cmd!(sh, "git archive --output {archive} {commit}:web").run()?;
    {
        let _in_scratch = sh.push_dir(scratch.path());
        cmd!(sh, "tar -xf web.tar").run()?;
        cmd!(sh, "{NPM} ci --omit=dev --ignore-scripts --no-audit --no-fund").run()?;
        cmd!(sh, "node node_modules/vite/bin/vite.js build --logLevel warn").run()?;
    }
    let _page = sh.push_env("RELEASED_PAGE", scratch.path().join("dist"));
    chromium.test(sh, binary, None, &["--config=release", "upgrade.spec"])
}

fn check_rust_source(sh: &Shell, steps: &Steps) -> Result<()> {
    steps.run("Rust's linters", || lint::rust(sh))?;
    steps.run("unit tests and generated types", || types::check_fresh(sh))
}

fn check_other_source(sh: &Shell, steps: &Steps) -> Result<()> {
    steps.run("the client's linters", || lint::client(sh))?;
    steps.run("Python's linters", || crate::python::lint(sh))?;
    steps.run("the workflows' linter", || lint::workflows(sh))?;
    steps.run("license notices", || licenses::check_fresh(sh))
}

fn install_tools(sh: &Shell) -> Result<Chromium> {
    cargo_tests::path_with_proxy(sh)?;
    Chromium::set_up(sh)
}

/// Unlike the binary, they need not wait for the WebAssembly. The features are as for tests.
fn build_libraries(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo build --locked --workspace --all-features --lib --examples").run()?)
}

/// Builds what `web/tests/support/site.ts` serves, and returns its folder.
fn build_offline(sh: &Shell, wasm: &Path) -> Result<PathBuf> {
    let folder = target_dir(sh).join("offline-tests");
    site::bundle(sh, wasm, None, &folder.join("alone"))?;
    site::bundle(sh, wasm, Some("http://party.test/rooms/"), &folder.join("linked"))?;
    site::binary(sh, wasm, AS_FOR_TESTS, &folder)?;
    Ok(folder)
}

/// It comes after the offline app, whose binary is built in the same place.
fn build_plain(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --locked {AS_FOR_TESTS...}").run()?;
    Ok(built_binary(sh, AS_FOR_TESTS))
}
