//! `tostadas solve`, on the real binary.

#![allow(clippy::unwrap_used)]

mod support;

use std::process::{Output, Stdio};

use serde_json::{Value, json};

fn solve(args: &[&str]) -> Output {
    support::tostadas().arg("solve").args(args).output().unwrap()
}

fn printed(args: &[&str]) -> String {
    let output = solve(args);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn json_is_one_line_with_the_rules_and_the_value() {
    assert_eq!(
        printed(&["--json"]),
        "{\"rules\":\"tostadas\",\"value\":{\"result\":\"win\",\"plies\":13}}\n"
    );
    assert_eq!(
        printed(&["--json", "--rules", "No Centre", "--threads", "1"]),
        "{\"rules\":\"tostadas,no-center\",\"value\":{\"result\":\"draw\"}}\n"
    );
}

#[test]
fn the_census_counts_positions_by_pieces_and_value() {
    let answer: Value =
        serde_json::from_str(&printed(&["--rules", "classic", "--census", "--json"])).unwrap();
    let census = answer["census"].as_array().unwrap();
    assert_eq!(census[0], json!({ "pieces": 0, "value": { "result": "draw" }, "positions": 1 }));
    assert_eq!(
        census.last().unwrap(),
        &json!({ "pieces": 8, "value": { "result": "draw" }, "positions": 42_347_231 })
    );
}

#[test]
fn people_are_told_moves_and_not_plies() {
    let text = printed(&["--census", "--threads", "1000000"]);
    assert!(text.contains("With best play, x starts and wins in 7.\n"), "{text}");
    assert!(text.contains("     8  wins in 1      4,960,092\n"), "{text}");
}

#[test]
fn a_bad_option_is_named() {
    for (args, cause) in [
        (["--rules", "tostadas,spicy"], "unknown rule \"spicy\""),
        (["--rules", "classic,tilted"], "cannot be combined"),
        (["--threads", "0"], "1 or more"),
    ] {
        let output = solve(&args);
        assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut command = support::tostadas();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command.arg("solve").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
