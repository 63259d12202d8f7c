//! The license notices that the binary and the site carry, gathered from the dependencies' files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::setup;

/// Committed, since a plain `cargo build` cannot ask for other crates' files.
pub const NOTICES: &str = "web/public/licenses.txt";
/// Every system that is released.
const TARGETS: [&str; 6] = [
    "x86_64-unknown-linux-musl",
    "aarch64-unknown-linux-musl",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "wasm32-unknown-unknown",
];
const MIMALLOC: &str = "\
Copyright (c) 2018-2026 Microsoft Corporation, Daan Leijen. Under the MIT license, whose terms are
given above.";
/// Releases with no license file in their top folder.
const WITHOUT_FILE: [(&str, &str); 3] = [
    ("libmimalloc-sys 3.7.3", MIMALLOC),
    ("mimalloc 3.7.3", MIMALLOC),
    ("yore 2.1.1", "By Andreas Liljeqvist, under the MIT license, whose terms are given above."),
];
const INTRODUCTION: &str = "\
Tostadas may be used under the MIT license or the Apache License 2.0, at your option.

Its binary, its web page and its offline app hold parts of the packages named below. Each notice
follows the names of the packages that it belongs to. Where a package offers the MIT license as
one of a choice, that is the one given.

They also hold parts of Rust's standard library (MIT or Apache-2.0, by the Rust Project
Developers), and the binary holds SQLite, which is in the public domain. The released Linux
binaries hold the C library musl (Copyright 2005-2020 Rich Felker, et al., under the MIT license).
";

pub fn write(sh: &Shell) -> Result<()> {
    Ok(sh.write_file(NOTICES, gather(sh)?)?)
}

pub fn check_fresh(sh: &Shell) -> Result<()> {
    let is_fresh = sh.read_file(NOTICES)? == gather(sh)?;
    ensure!(is_fresh, "{NOTICES} is out of date: run `cargo xtask licenses`");
    Ok(())
}

fn gather(sh: &Shell) -> Result<String> {
    let mut notices = Notices::default();
    for file in ["LICENSE-MIT", "LICENSE-APACHE"] {
        notices.add("Tostadas", &sh.read_file(file)?);
    }
    for (name, folder) in npm_packages(sh)?.into_iter().chain(crates(sh)?) {
        if let Some((_, notice)) = WITHOUT_FILE.iter().find(|(known, _)| *known == name) {
            notices.add(&name, notice);
            continue;
        }
        let files = notice_files(sh.read_dir(&folder)?);
        ensure!(!files.is_empty(), "{name} has no license file in {}", folder.display());
        for file in files {
            let text = sh.read_file(file)?;
            // Vite's file goes on to the parts of the bundler, and only its own helpers are bundled.
            notices.add(&name, text.split("# Licenses of bundled").next().unwrap_or_default());
        }
    }
    Ok(notices.into_text())
}

/// The folder of each package that the client is bundled from.
fn npm_packages(sh: &Shell) -> Result<BTreeMap<String, PathBuf>> {
    setup::npm_packages(sh)?;
    let manifest: Value = serde_json::from_str(&sh.read_file("web/package.json")?)?;
    let names = manifest["dependencies"].as_object().context("no dependencies")?.keys();
    Ok(names.map(|name| (name.clone(), Path::new("web/node_modules").join(name))).collect())
}

/// The folder of each crate from a registry whose code is linked in.
fn crates(sh: &Shell) -> Result<BTreeMap<String, PathBuf>> {
    let each_target = |flag| TARGETS.into_iter().flat_map(move |target| [flag, target]);
    let tree = cmd!(sh, "cargo tree --quiet --locked --package tostadas --package tostadas-wasm")
        .args(["--edges", "normal,no-proc-macro", "--prefix", "none"])
        .args(each_target("--target"))
        .read()?;
    let linked: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();

    let metadata = cmd!(sh, "cargo metadata --quiet --locked --format-version 1");
    let metadata: Value =
        serde_json::from_str(&metadata.args(each_target("--filter-platform")).read()?)?;
    let if_linked = |package: &Value| {
        let (name, version) = (package["name"].as_str()?, package["version"].as_str()?);
        let folder = Path::new(package["manifest_path"].as_str()?).parent()?;
        // The tree adds a path to our own crates, so they do not match.
        let is_linked = linked.contains(&*format!("{name} v{version}"));
        is_linked.then(|| (format!("{name} {version}"), folder.to_owned()))
    };
    Ok(metadata["packages"]
        .as_array()
        .context("no packages")?
        .iter()
        .filter_map(if_linked)
        .collect())
}

/// Picks the notices from a package's files, without the alternatives to an MIT license.
fn notice_files(mut files: Vec<PathBuf>) -> Vec<PathBuf> {
    let has = |file: &PathBuf, words: &[&str]| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        words.iter().any(|word| name.contains(word))
    };
    files.retain(|file| has(file, &["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"]));
    if files.iter().any(|file| has(file, &["MIT"])) {
        files.retain(|file| !has(file, &["APACHE", "UNLICENSE", "ZLIB"]));
    }
    files
}

/// Each text once, in the order found, with the packages that it belongs to.
#[derive(Default)]
struct Notices(Vec<(Vec<String>, String)>);

impl Notices {
    fn add(&mut self, package: &str, text: &str) {
        let is_same = |other: &str| other.split_whitespace().eq(text.split_whitespace());
        match self.0.iter_mut().find(|(_, other)| is_same(other)) {
            Some((packages, _)) => packages.push(package.to_owned()),
            None => self.0.push((vec![package.to_owned()], text.to_owned())),
        }
    }

    fn into_text(self) -> String {
        let rule = "=".repeat(80);
        let section = |(packages, text): (Vec<String>, String)| {
            let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
            let (packages, text) = (packages.join("\n"), lines.join("\n"));
            format!("\n{rule}\n{packages}\n{rule}\n\n{}\n", text.trim_matches('\n'))
        };
        INTRODUCTION.to_owned() + &self.0.into_iter().map(section).collect::<String>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_alternatives_to_mit_are_left_out() {
        let picked = |files: &str| {
            let files = notice_files(files.split(' ').map(PathBuf::from).collect());
            files.iter().map(|file| file.display().to_string()).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(picked("README.md license-apache-2.0 license-mit"), "license-mit");
        assert_eq!(picked("LICENSE-APACHE LICENSE-BOOST src"), "LICENSE-APACHE LICENSE-BOOST");
        assert_eq!(
            picked("LICENSE-MIT LICENSE-UNICODE NOTICE"),
            "LICENSE-MIT LICENSE-UNICODE NOTICE"
        );
    }
}
