//! Builds the engine and the party as WebAssembly, with whichever toolchain can be had.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{setup, target_dir};

const TARGET: &str = "wasm32-unknown-unknown";
/// The release of Rust that conda-forge has together with the target.
const CONDA_RUST: &str = "1.96";

/// Only the engine is built for speed: below level 3 its solver takes twice as long.
const PROFILE: [&str; 7] = [
    "inherits='release'",
    "opt-level='z'",
    "package.tostadas-engine.opt-level=3",
    "lto='fat'",
    "codegen-units=1",
    "panic='abort'",
    "strip=true",
];
/// The page replaces a worker long before this: see `web/src/base/engine/thread.ts`.
const MOST_MEMORY: usize = 160 << 20;

/// Returns the path of the engine's `.wasm` file. The party's is beside it.
pub fn build(sh: &Shell) -> Result<PathBuf> {
    // Together, each would get the features that the other needs of a dependency.
    build_package(sh, "tostadas-wasm")?;
    build_package(sh, "tostadas-wasm-party")?;
    Ok(target_dir(sh).join(TARGET).join("wasm/tostadas_wasm.wasm"))
}

fn build_package(sh: &Shell, package: &str) -> Result<()> {
    let cargo = if setup::rust_target(sh, TARGET).is_ok() {
        cmd!(sh, "cargo")
    } else {
        let bin = conda_toolchain(sh)?;
        let path = sh.var_os("PATH").unwrap_or_default();
        let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?;
        sh.cmd(bin.join("cargo")).env("RUSTC", bin.join("rustc")).env("PATH", path)
    };
    let mut flags = vec![
        "-Ctarget-feature=+simd128".to_owned(),
        // The linker would pad every call and address to five bytes.
        "-Clink-arg=--compress-relocations".to_owned(),
        format!("-Clink-arg=--max-memory={MOST_MEMORY}"),
    ];
    // The site is published, and should not name the builder's home folder.
    flags.extend(sh.var("CARGO_HOME").map(|home| format!("--remap-path-prefix={home}=cargo")));
    cargo
        .args(["rustc", "--locked", "--package", package, "--crate-type", "cdylib"])
        .args(["--target", TARGET, "--profile", "wasm"])
        .args(PROFILE.map(|setting| format!("--config=profile.wasm.{setting}")))
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .quiet()
        .run()?;
    Ok(())
}

/// Installs a second Rust, and returns the folder of its programs.
fn conda_toolchain(sh: &Shell) -> Result<PathBuf> {
    let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
    setup::from_conda(sh, &format!("rust-{CONDA_RUST}"), &packages).with_context(|| {
        format!("the offline app needs Rust's {TARGET} target, and rustup could not add it")
    })
}
