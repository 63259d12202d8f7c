//! Builds the container image, and runs the tests of `web/container` on it. Neither needs Docker.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::chromium::Chromium;
use crate::{dist, setup, target_dir};

/// As `deploy/compose.yaml` names it.
const IMAGE: &str = "localhost/tostadas";

/// Returns the image, as a file that `docker load` takes.
pub fn build(sh: &Shell) -> Result<PathBuf> {
    setup::programs(sh, &[("buildah", "buildah")])?;
    let (archive, files) = (target_dir(sh).join("image.tar"), dist::image_folder(sh));
    sh.remove_path(&archive)?;
    // The OCI format has no health check.
    cmd!(sh, "buildah --storage-driver vfs build --isolation chroot --format docker --quiet")
        .arg(format!("--tag=docker-archive:{}:{IMAGE}", archive.display()))
        .arg(files)
        .run()?;
    Ok(archive)
}

pub fn test(sh: &Shell, chromium: &Chromium, binary: &Path, image: &Path) -> Result<()> {
    let _settings = [
        sh.push_env("IMAGE_ARCHIVE", image),
        sh.push_env("CADDY", setup::program(sh, "caddy")?),
        sh.push_env("COMPOSE", setup::program(sh, "docker-compose")?),
    ];
    chromium.test(sh, binary, None, &["--config=container"])
}
