//! Installs the tools that the tests need, where they are missing.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
/// Debian lacks these or has them too old, and its Caddy would start a service.
const FROM_CONDA: [&str; 4] = ["actionlint", "caddy", "docker-compose", "geckodriver"];

pub fn rust_components(sh: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(sh, "cargo {command} --version").ignore_stderr().read().is_err() {
            cmd!(sh, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}

pub fn rust_target(sh: &Shell, target: &str) -> Result<()> {
    let folder = cmd!(sh, "rustc --print target-libdir --target {target}").read()?;
    if !sh.path_exists(&folder) {
        cmd!(sh, "rustup target add {target}").run()?;
        ensure!(sh.path_exists(folder), "rustup added {target} to another Rust than this one");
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
    if !FROM_CONDA.contains(&name) && apt_install(sh, name)? {
        return find(sh, name).with_context(|| format!("the package {name} has no such program"));
    }
    let advice = format!("the tests need {name}: put it on the PATH");
    Ok(from_conda(sh, name, &[name.to_owned()]).context(advice)?.join(name))
}

/// Installs Debian's package of each program that is missing.
pub fn programs(sh: &Shell, with_packages: &[(&str, &str)]) -> Result<()> {
    let missing = with_packages.iter().filter(|(program, _)| find(sh, program).is_none());
    let (programs, packages): (Vec<&str>, Vec<&str>) = missing.copied().unzip();
    if !packages.is_empty() {
        from_apt(sh, &format!("{} on the PATH", programs.join(", ")), &packages)?;
    }
    Ok(())
}

pub fn from_apt(sh: &Shell, needed: &str, packages: &[&str]) -> Result<()> {
    let advice =
        format!("this needs {needed}. On Debian: sudo apt-get install {}", packages.join(" "));
    let args = [&["--no-install-recommends"], packages].concat();
    ensure!(apt_install_with(sh, &args).context(advice.clone())?, advice);
    Ok(())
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
