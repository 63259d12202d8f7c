//! `cargo xtask site`: the offline app, as a static site or inside the binary.

pub mod wasm;

use std::env::consts::EXE_SUFFIX;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use ureq::http::Uri;
use xshell::{Shell, cmd};

use crate::{USAGE, built_binary, setup, target_dir};

/// Tells `web/vite.config.ts`, directly or through `build.rs`, where the engine is.
const ENGINE_VARIABLE: &str = "TOSTADAS_WASM";

pub fn run(sh: &Shell, args: &[&str]) -> Result<()> {
    if args == ["--binary"] {
        let copy = target_dir(sh).join("offline");
        let binary = binary(sh, &wasm::build(sh)?, &["--release"], &copy)?;
        println!("The binary with the offline app is {}", binary.display());
        return Ok(());
    }
    let (mut server, mut out) = (None, None);
    let mut words = args.iter().flat_map(|arg| match arg.split_once('=') {
        Some((flag, value)) if flag.starts_with("--") => vec![flag, value],
        _ => vec![*arg],
    });
    while let Some(flag) = words.next() {
        match (flag, words.next()) {
            ("--server", Some(url)) => server = Some(home_address(url).context("--server")?),
            ("--url", Some(url)) => {
                sh.set_var("TOSTADAS_SITE_URL", home_address(url).context("--url")?);
            }
            ("--out", Some(folder)) => out = Some(path::absolute(folder)?),
            _ => bail!(USAGE),
        }
    }
    let built = target_dir(sh).join("site");
    bundle(sh, &wasm::build(sh)?, server.as_deref(), &built)?;
    let out = out.unwrap_or_else(|| built.clone());
    if out.canonicalize().ok() != Some(built.canonicalize()?) {
        publish(sh, &built, &out)?;
    }
    println!("The site is in {}", out.display());
    Ok(())
}

/// Replaces a folder with the static site.
pub fn bundle(sh: &Shell, wasm: &Path, server: Option<&str>, folder: &Path) -> Result<()> {
    vite(sh, "site", wasm, server, folder)
}

/// Replaces a folder with the offline app as a binary embeds it.
pub fn bundle_for_binary(sh: &Shell, wasm: &Path, folder: &Path) -> Result<()> {
    vite(sh, "production", wasm, None, folder)
}

fn vite(sh: &Shell, mode: &str, wasm: &Path, server: Option<&str>, folder: &Path) -> Result<()> {
    setup::npm_packages(sh)?;
    let _in_web = sh.push_dir("web");
    cmd!(sh, "node node_modules/vite/bin/vite.js build --mode {mode} --logLevel warn")
        .args(["--emptyOutDir", "--outDir"])
        .arg(folder)
        .env(ENGINE_VARIABLE, wasm)
        .env("TOSTADAS_ROOMS_URL", server.unwrap_or_default())
        .quiet()
        .run()?;
    Ok(())
}

/// Builds `tostadas` with the engine, and copies it to a folder where no plain build replaces it.
pub fn binary(sh: &Shell, wasm: &Path, cargo_args: &[&str], folder: &Path) -> Result<PathBuf> {
    cmd!(sh, "cargo build --locked {cargo_args...}").env(ENGINE_VARIABLE, wasm).run()?;
    let copy = sh.create_dir(folder)?.join(format!("tostadas{EXE_SUFFIX}"));
    // An earlier copy may be running, and then cannot be written to.
    sh.remove_path(&copy)?;
    sh.copy_file(built_binary(sh, cargo_args), &copy)?;
    Ok(copy)
}

/// Copies over a folder that may be live or hold other files. Nothing is deleted, and the files
/// that name the others come last.
fn publish(sh: &Shell, from: &Path, to: &Path) -> Result<()> {
    sh.create_dir(to)?;
    let mut entries = sh.read_dir(from)?;
    let last = ["index.html", "embed.html", "sw.js"];
    entries.sort_by_key(|entry| last.iter().any(|name| entry.ends_with(name)));
    for entry in entries {
        let copy = to.join(entry.strip_prefix(from)?);
        if entry.is_dir() { publish(sh, &entry, &copy)? } else { sh.copy_file(entry, copy)? }
    }
    Ok(())
}

/// The address of a home page, ending in a slash.
fn home_address(text: &str) -> Result<String> {
    let advice = || format!("expected an address like https://example.org, not \"{text}\"");
    let uri: Uri = text.trim().parse().ok().with_context(advice)?;
    let (scheme, host) = uri.scheme_str().zip(uri.authority()).with_context(advice)?;
    ensure!(matches!(scheme, "http" | "https") && uri.query().is_none(), advice());
    Ok(format!("{scheme}://{host}{}/", uri.path().trim_end_matches('/')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_paste_it() -> Result<()> {
        assert_eq!(home_address("https://example.org")?, "https://example.org/");
        assert_eq!(home_address(" HTTP://10.0.0.2:5544/a/#/ ")?, "http://10.0.0.2:5544/a/");
        for text in ["", "example.org", "ftp://example.org", "https://example.org/?a"] {
            assert!(home_address(text).is_err(), "{text}");
        }
        Ok(())
    }

    #[test]
    fn publishing_leaves_other_files_alone() -> Result<()> {
        let sh = Shell::new()?;
        let scratch = sh.create_temp_dir()?;
        sh.change_dir(scratch.path());
        for file in ["new/index.html", "new/assets/b.js", "live/index.html", "live/assets/a.js"] {
            sh.write_file(file, file)?;
        }
        publish(&sh, &scratch.path().join("new"), &scratch.path().join("live"))?;
        assert_eq!(sh.read_file("live/index.html")?, "new/index.html");
        assert_eq!(sh.read_dir("live/assets")?.len(), 2);
        Ok(())
    }
}
