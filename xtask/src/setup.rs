//! Installs the tools that the tests need, where they are missing.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const NOT_IN_DEBIAN: [&str; 2] = ["actionlint", "geckodriver"];

pub fn rust_components(sh: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(sh, "cargo {command} --version").ignore_stderr().read().is_err() {
            cmd!(sh, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}

pub fn npm_packages(sh: &Shell) -> Result<()> {
    let _in_web = sh.push_dir("web");
    let (lock, installed) =
        (sh.read_file("package-lock.json")?, "node_modules/.installed-lock.json");
    if sh.read_file(installed).ok().as_ref() != Some(&lock) {
        cmd!(sh, "{NPM} ci --include=dev --no-audit --no-fund")
            .run()
            .context("the tests need Node.js 20.19 or later, with npm")?;
        sh.write_file(installed, lock)?;
    }
    Ok(())
}

/// Finds or installs a Chromium. `None` stands for Playwright's own.
pub fn chromium(sh: &Shell) -> Result<Option<PathBuf>> {
    // Ubuntu's package only points to a snap, so this is for Debian alone.
    let is_debian = sh.read_file("/etc/os-release").is_ok_and(|os| os.contains("\nID=debian"));
    if is_debian && sh.var_os("CHROMIUM").is_none() {
        // `web/playwright.config.ts` says what the second is for.
        for package in ["chromium", "chromium-headless-shell"] {
            if find(sh, package).is_none() {
                apt_install(sh, package)?;
            }
        }
        // The boxes that stand in for missing letters are narrower than Chinese and Japanese.
        if !sh.path_exists("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc") {
            apt_install(sh, "fonts-wqy-microhei")?;
        }
    }
    if let Some(found) = installed_chromium(sh) {
        return Ok(Some(found));
    }
    let _in_web = sh.push_dir("web");
    cmd!(sh, "{NPM} exec -- playwright install chromium")
        .run()
        .context("install Chromium, or set CHROMIUM to its path")?;
    Ok(None)
}

fn installed_chromium(sh: &Shell) -> Option<PathBuf> {
    let names = ["chromium", "chromium-browser", "google-chrome"];
    sh.var_os("CHROMIUM").map(PathBuf::from).or_else(|| names.iter().find_map(|it| find(sh, it)))
}

/// Finds a program, or installs the package of that name from the system's or from conda-forge.
pub fn program(sh: &Shell, name: &str) -> Result<PathBuf> {
    if let Some(found) = find(sh, name) {
        return Ok(found);
    }
    if !NOT_IN_DEBIAN.contains(&name) && apt_install(sh, name)? {
        return find(sh, name).with_context(|| format!("the package {name} has no such program"));
    }
    let advice = format!("the tests need {name}: put it on the PATH");
    Ok(from_conda(sh, name, &[name.to_owned()]).context(advice)?.join(name))
}

pub fn find(sh: &Shell, name: &str) -> Option<PathBuf> {
    let (path, file) = (sh.var_os("PATH")?, format!("{name}{}", env::consts::EXE_SUFFIX));
    // Servers are kept off a plain user's PATH.
    let folders = env::split_paths(&path).chain(["/usr/sbin".into()]);
    folders.map(|folder| folder.join(&file)).find(|path| path.is_file())
}

/// Installs a package if this is root on a system with apt, and tells whether it is.
fn apt_install(sh: &Shell, package: &str) -> Result<bool> {
    apt_install_with(sh, &[package])
}

/// The same, for several packages and options.
pub fn apt_install_with(sh: &Shell, args: &[&str]) -> Result<bool> {
    let is_root = cmd!(sh, "id -u").ignore_stderr().read().is_ok_and(|id| id == "0");
    if !is_root || find(sh, "apt-get").is_none() {
        return Ok(false);
    }
    cmd!(sh, "apt-get update -qq").run()?;
    cmd!(sh, "apt-get install -y -qq {args...}").env("DEBIAN_FRONTEND", "noninteractive").run()?;
    Ok(true)
}

/// Installs packages under a name in the user's cache folder, once, and returns their `bin` folder.
pub fn from_conda(sh: &Shell, name: &str, packages: &[String]) -> Result<PathBuf> {
    let prefix = cache(sh)?.join(name);
    let finished = prefix.join(".installed");
    if !finished.exists() {
        let micromamba = find(sh, "micromamba").with_context(|| {
            format!("with micromamba, {} would come from conda-forge", packages.join(" and "))
        })?;
        cmd!(
            sh,
            "{micromamba} create --yes --quiet --prefix {prefix} -c conda-forge {packages...}"
        )
        .run()?;
        sh.write_file(finished, "")?;
    }
    Ok(prefix.join("bin"))
}

/// Builds a program into the user's cache folder, once, and returns its path.
pub fn from_crates_io(sh: &Shell, name: &str, version: &str) -> Result<PathBuf> {
    let root = cache(sh)?.join(format!("{name}-{version}"));
    let program = root.join(format!("bin/{name}{}", env::consts::EXE_SUFFIX));
    if !program.exists() {
        // Optimizing it would take far longer than it ever runs.
        cmd!(sh, "cargo install --locked --debug {name} --version {version} --root {root}")
            .args([
                "--config=profile.dev.debug=false",
                "--config=profile.dev.package.'*'.opt-level=0",
            ])
            .run()?;
    }
    Ok(program)
}

fn cache(sh: &Shell) -> Result<PathBuf> {
    let cache = sh.var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(cache.context("no home folder")?.join("tostadas"))
}
