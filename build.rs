//! Bundles `web/` and lists the result for `src/server/http/assets.rs` to embed.
//!
//! All of it happens in a copy under `OUT_DIR`, so a build never writes to the source tree.
//! The package that `cargo xtask package` makes has the bundle already, and needs no Node.js.

use std::error::Error;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What the bundle is made from, within `web/`.
const INPUTS: [&str; 9] = [
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    "vite.config.ts",
    "bundling",
    "index.html",
    "embed.html",
    "public",
    "src",
];
/// Names the WebAssembly engine, if the bundle is to be the offline app. `cargo xtask site` sets it.
const ENGINE_VARIABLE: &str = "TOSTADAS_WASM";
/// The other WebAssembly module, which is beside the engine.
const PARTY_FILE: &str = "tostadas_wasm_party.wasm";
/// Where a package has its bundle.
const READY_MADE: &str = "bundle";
const OLDEST_NODE: (u32, u32) = (20, 19);

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            for line in error.to_string().lines() {
                println!("cargo::error={line}");
            }
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let dist = if Path::new("web/src").is_dir() { bundle(&out.join("web"))? } else { packaged()? };
    Ok(fs::write(out.join("assets.rs"), asset_table(&dist)?)?)
}

fn packaged() -> Result<PathBuf> {
    println!("cargo::rerun-if-changed={READY_MADE}");
    let folder = std::path::absolute(READY_MADE)?;
    if !folder.join("index.html").is_file() {
        return Err(
            "This package has no web page in it. Make it with `cargo xtask package`.".into()
        );
    }
    Ok(folder)
}

/// Builds the client in `work`, and returns the folder that holds the result.
fn bundle(work: &Path) -> Result<PathBuf> {
    check_node()?;
    println!("cargo::rerun-if-env-changed={ENGINE_VARIABLE}");
    if let Some(engine) = env::var_os(ENGINE_VARIABLE).filter(|path| !path.is_empty()) {
        let party = Path::new(&engine).with_file_name(PARTY_FILE);
        println!("cargo::rerun-if-changed={}", engine.display());
        println!("cargo::rerun-if-changed={}", party.display());
    }
    fs::create_dir_all(work)?;
    for input in INPUTS {
        println!("cargo::rerun-if-changed=web/{input}");
        let copy = work.join(input);
        if copy.is_dir() {
            fs::remove_dir_all(&copy)?;
        }
        copy_tree(&Path::new("web").join(input), &copy)?;
    }

    let lock = fs::read(work.join("package-lock.json"))?;
    let installed = work.join("node_modules/.installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run_in(work, npm, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    run_in(work, "node", &["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"])?;
    Ok(work.join("dist"))
}

fn check_node() -> Result<()> {
    let advice = format!(
        "Tostadas needs Node.js {}.{} or later, with npm, to build its web page. \
         Install it from https://nodejs.org and run this command again.",
        OLDEST_NODE.0, OLDEST_NODE.1
    );
    let output = Command::new("node").arg("--version").output();
    let output = output.map_err(|_| format!("Node.js was not found. {advice}"))?;
    let version = String::from_utf8_lossy(&output.stdout);
    let mut numbers = version.trim_start_matches('v').split('.').map_while(|n| n.parse().ok());
    match numbers.next().zip(numbers.next()) {
        Some(found) if found < OLDEST_NODE => {
            Err(format!("Node.js {} is too old. {advice}", version.trim()).into())
        }
        _ => Ok(()),
    }
}

fn run_in(folder: &Path, program: &str, args: &[&str]) -> Result<()> {
    let output = Command::new(program).args(args).current_dir(folder).output();
    let output = output.map_err(|error| format!("cannot run {program}: {error}"))?;
    if output.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    Err(format!("`{program} {}` failed while building the web page:\n{said}", args.join(" "))
        .into())
}

fn copy_tree(from: &Path, to: &Path) -> Result<()> {
    for file in files(from)? {
        let copy = if file == from { to.to_owned() } else { to.join(file.strip_prefix(from)?) };
        fs::create_dir_all(copy.parent().ok_or("a file has no folder")?)?;
        fs::write(copy, fs::read(file)?)?;
    }
    Ok(())
}

/// The files at or below a path, sorted.
fn files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(path)? {
        found.extend(files(&entry?.path())?);
    }
    found.sort();
    Ok(found)
}

/// Rust source for a slice with an `Asset` for each file and its compressed twins.
fn asset_table(dist: &Path) -> Result<String> {
    let mut table = String::from("&[\n");
    for file in files(dist)? {
        if file.extension().is_some_and(|ending| ending == "br" || ending == "gz") {
            continue;
        }
        let path = file.strip_prefix(dist)?.to_string_lossy().replace('\\', "/");
        let twin = |ending: &str| match dist.join(format!("{path}.{ending}")) {
            twin if twin.exists() => format!("Some(include_bytes!({twin:?}))"),
            _ => "None".to_owned(),
        };
        let mut hasher = DefaultHasher::new();
        hasher.write(&fs::read(&file)?);
        let etag = format!("W/\"{:016x}\"", hasher.finish());
        writeln!(
            table,
            "Asset {{ path: {path:?}, etag: {etag:?}, plain: include_bytes!({file:?}), \
             brotli: {}, gzip: {} }},",
            twin("br"),
            twin("gz"),
        )?;
    }
    Ok(table + "]\n")
}
