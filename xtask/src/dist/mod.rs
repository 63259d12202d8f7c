//! `cargo xtask dist`: what a release has for this machine's system.

pub mod linking;

use std::env::consts::ARCH;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::licenses::NOTICES;
use crate::{setup, site, target_dir};

/// Writes the archive's files and, on Linux, those of the container image. Returns the binary.
pub fn build(sh: &Shell) -> Result<PathBuf> {
    let (folder, args) = (target_dir(sh).join("dist"), cargo_args(sh)?);
    sh.remove_path(&folder)?;
    let binary = site::binary(sh, &site::wasm::build(sh)?, &args, &folder)?;
    linking::check(&binary)?;
    for file in ["README.md", "LICENSE-APACHE", "LICENSE-MIT", NOTICES] {
        sh.copy_file(file, &folder)?;
    }
    println!("The archive's files are in {}", folder.display());
    if cfg!(target_os = "linux") {
        write_image_files(sh, &binary)?;
    }
    Ok(binary)
}

/// What tells cargo to build as for a release, after installing what that takes. Only Linux has
/// a target of its own for that, whose binaries are static.
pub fn cargo_args(sh: &Shell) -> Result<Vec<&'static str>> {
    if !cfg!(target_os = "linux") {
        return Ok(vec!["--release"]);
    }
    let target = format!("{ARCH}-unknown-linux-musl");
    setup::rust_target(sh, &target)?;
    setup::programs(sh, &[("musl-gcc", "musl-tools")])?;
    Ok(vec!["--release", format!("--target={target}").leak()])
}

/// The build context of `deploy/Dockerfile`.
pub fn image_folder(sh: &Shell) -> PathBuf {
    target_dir(sh).join("image")
}

fn write_image_files(sh: &Shell, binary: &Path) -> Result<()> {
    let folder = image_folder(sh);
    sh.remove_path(&folder)?;
    sh.create_dir(folder.join("data"))?;
    for file in [binary, "deploy/Dockerfile".as_ref(), NOTICES.as_ref()] {
        sh.copy_file(file, &folder)?;
    }
    // The image's user is not their owner, and Docker's older builder cannot set modes.
    cmd!(sh, "chmod -R a+rX {folder}").quiet().run()?;
    println!("The container image's files are in {}", folder.display());
    Ok(())
}
