//! `cargo xtask package`: the packages for crates.io, which build without Node.js.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{site, target_dir};

/// The published libraries, as folders of `crates`.
pub const LIBRARIES: [&str; 3] = ["rules", "engine", "party"];
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn run(sh: &Shell) -> Result<()> {
    for package in build(sh)? {
        println!("{}", package.display());
    }
    println!("To publish them, run `cargo publish --workspace` in {}", stage(sh).display());
    Ok(())
}

/// Returns the `.crate` files.
pub fn build(sh: &Shell) -> Result<Vec<PathBuf>> {
    // The bundle goes into a copy of the source, so that no build output is ever in the real one.
    let (stage, target) = (stage(sh), target_dir(sh));
    copy_source(sh, &stage)?;
    site::bundle_for_binary(sh, &site::wasm::build(sh)?, &stage.join("bundle"))?;
    for library in LIBRARIES {
        for license in ["LICENSE-APACHE", "LICENSE-MIT"] {
            sh.copy_file(license, stage.join("crates").join(library))?;
        }
    }

    let libraries = LIBRARIES.map(|library| format!("tostadas-{library}"));
    let names = || libraries.iter().map(String::as_str).chain(["tostadas"]);
    let _in_stage = sh.push_dir(&stage);
    // `cargo xtask test release` builds from the packages, which is what verifying would do.
    cmd!(sh, "cargo package --quiet --locked --allow-dirty --no-verify --target-dir {target}")
        .args(names().flat_map(|name| ["--package", name]))
        .run()?;
    Ok(names().map(|name| target.join(format!("package/{name}-{VERSION}.crate"))).collect())
}

fn stage(sh: &Shell) -> PathBuf {
    target_dir(sh).join("package-source")
}

/// Replaces a folder with the source as it is now, committed or not.
pub fn copy_source(sh: &Shell, to: &Path) -> Result<()> {
    sh.remove_path(to)?;
    let listed = cmd!(sh, "git ls-files -z --cached --others --exclude-standard").read()?;
    for file in listed.split_terminator('\0').filter(|file| sh.path_exists(file)) {
        sh.write_file(to.join(file), sh.read_binary_file(file)?)?;
    }
    Ok(())
}
