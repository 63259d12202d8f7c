//! What the real page receives while 64 guests join and play one round of a Swiss.

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::cmd;

use super::Bench;
use super::measure::verdict;
use crate::setup::{self, NPM};

/// The most for a guest's phone, with the headers of the WebSocket's frames.
const MOST_KB: f64 = 70.0;
const PAGES: [(&str, &str); 3] =
    [("guest", "a guest's phone"), ("host", "the host's phone"), ("screen", "a big screen")];

pub fn run(bench: &Bench) -> Result<()> {
    let sh = bench.sh;
    setup::npm_packages(sh)?;
    let scratch = sh.create_temp_dir()?;
    let file = scratch.path().join("figures.json");
    cmd!(sh, "{NPM} --silent --prefix web test -- --config bench traffic.spec.ts")
        .envs([("TOSTADAS_BINARY", &bench.binary), ("FIGURES", &file)])
        .envs(setup::chromium(sh)?.map(|path| ("CHROMIUM", path)))
        .quiet()
        .run()?;
    let figures: Value = sh.read_file(file)?.parse()?;

    for (page, name) in PAGES {
        let steps = kilobytes(&figures[page]["steps"])?;
        let total: f64 = steps.iter().map(|(_, size)| size).sum();
        println!("  {name} receives {total:.1} KB");
        println!("    by step: {}", listed(&steps));
        println!("    by message: {}", listed(&kilobytes(&figures[page]["parts"])?));
        if page == "guest" {
            println!("    at most {MOST_KB} KB: {}", verdict(total <= MOST_KB));
        }
    }
    Ok(())
}

/// The largest first.
fn kilobytes(bytes: &Value) -> Result<Vec<(&str, f64)>> {
    let named = bytes.as_object().context("no figures")?;
    let mut sizes: Vec<_> =
        named.iter().filter_map(|(name, it)| Some((name.as_str(), it.as_f64()? / 1e3))).collect();
    sizes.sort_by(|a, b| b.1.total_cmp(&a.1));
    Ok(sizes)
}

fn listed(sizes: &[(&str, f64)]) -> String {
    sizes.iter().map(|(name, size)| format!("{name} {size:.1}")).collect::<Vec<_>>().join(", ")
}
