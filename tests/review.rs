//! `tostadas review`, through the real binary.
#![allow(clippy::unwrap_used)]

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::{Output, Stdio};

use serde_json::{Value, json};
use support::tostadas;

const RECORDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/records");
const SQUARE_WIN: &str = "1. c3 c2 2. b2 c4 3. d4 d3 4. b4 a5 5. c3-d2\n";

fn review_file(name: &str, options: &[&str]) -> Output {
    tostadas().arg("review").arg(format!("{RECORDS}/{name}.txt")).args(options).output().unwrap()
}

fn review_text(record: &str, options: &[&str]) -> Output {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(record.as_bytes()).unwrap();
    tostadas().args(["review", "-"]).args(options).stdin(file.reopen().unwrap()).output().unwrap()
}

fn lines(output: &Output) -> Vec<Value> {
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

/// The text, whatever its line breaks and indents.
fn words(bytes: &[u8]) -> String {
    str::from_utf8(bytes).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_json_has_the_contracts_fields() {
    let output = review_file("same-clean", &["--json"]);
    let [review] = &lines(&output)[..] else { panic!("{output:?}") };
    assert!(output.status.success() && output.stderr.is_empty());
    assert_eq!(
        [&review["rules"], &review["position"], &review["winner"]],
        ["tostadas", "o..../.xox./...o./.xox./..... o", "x"]
    );
    let win = json!({"result": "win", "plies": 13});
    let first = ["move", "before", "value", "mistake", "best"].map(|key| &review["moves"][0][key]);
    assert_eq!(first, [&json!("c3"), &win, &win, &json!(false), &json!(["c3"])]);
}

#[test]
fn a_game_gets_the_same_review_however_it_was_saved() {
    let moves = |name: &str| lines(&review_file(name, &["--json"]))[0]["moves"].clone();
    let clean = moves("same-clean");
    for name in ["same-notepad", "same-pasted", "same-typed", "same-utf16"] {
        assert_eq!(moves(name), clean, "{name}");
    }
    assert_eq!(moves("same-from-position"), json!([clean[8]]));
}

#[test]
fn the_winner_is_the_boards_or_else_the_records() {
    let games = lines(&review_file("several", &["--json"]));
    let found: Vec<_> = games.iter().map(|game| json!([game["line"], game["winner"]])).collect();
    assert_eq!(found, [json!([1, null]), json!([7, "o"]), json!([12, "x"])]);
}

#[test]
fn people_are_told_where_each_game_turned_and_why() {
    let text = words(&review_file("several", &[]).stdout);
    for sentence in [
        "o won by resignation. No move decided that: when play stopped, the game was level.",
        "3. o c4? x wins in 1 This left x free to complete the square a1–e5.",
        "e1 would have",
        "A slip that was easy to see.",
        "x won with the square a1–e5. It turned at move 3, when o played c4",
    ] {
        assert!(text.contains(sentence), "{sentence:?} is not in: {text}");
    }
}

#[test]
fn a_move_that_hastens_a_loss_is_shown_a_better_one() {
    assert!(words(&review_text("1. c3 a1", &[]).stdout).contains("would have held out longer"));
}

#[test]
fn a_review_says_who_played_with_which_piece_and_how_it_ended() {
    let link = "See https://a.example/#/review?x=Hot&o=Gold&starter=blue&moves=c3.a1&end=0-1.time.";
    let [review] = &lines(&review_text(link, &["--json"]))[..] else { panic!() };
    assert_eq!(
        ["names", "starter", "outcome", "termination"].map(|key| review[key].clone()),
        [
            json!({"x": "Hot", "o": "Gold"}),
            json!("blue"),
            json!({"result": "win", "winner": "o"}),
            json!("time")
        ]
    );
    let file = format!("{link}\n[White \"One\"] [Termination \"abandoned\"] c3 *");
    let text = words(&review_text(&file, &[]).stdout);
    for sentence in
        ["Hot (x, Blue) against Gold (o)", "o won on time.", "One (x) against o", "Called off."]
    {
        assert!(text.contains(sentence), "{sentence:?} is not in: {text}");
    }
}

#[test]
fn a_first_line_is_read_or_refused_but_not_dropped() {
    let labelled =
        review_text(&format!("Game 1: {}", SQUARE_WIN.replace(" 3.", "\n3.")), &["--json"]);
    assert_eq!(lines(&labelled), lines(&review_text(SQUARE_WIN, &["--json"])));
    let from_zero = review_text("A0 C2\nB1 C3", &[]);
    assert_eq!((from_zero.status.code(), &from_zero.stdout[..]), (Some(1), &b""[..]));
    assert!(
        words(&from_zero.stderr).contains("line 1, at \"A0\": rows are counted from 1, not from 0")
    );
}

#[test]
fn a_bad_game_is_reported_by_line_and_hides_no_other() {
    let record = format!("{SQUARE_WIN}1. c3 c2\n2. b2 f4\n{SQUARE_WIN}");
    let message = "line 3, at \"f4\": off the board: squares go from a1 to e5";
    let (json, text) = (review_text(&record, &["--json"]), review_text(&record, &[]));
    for output in [&json, &text] {
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(words(&output.stderr), format!("error: {message}"));
    }
    let [before, bad, after] = &lines(&json)[..] else { panic!("{json:?}") };
    assert_eq!(*bad, json!({"error": {"code": "bad_record", "message": message, "line": 3}}));
    assert_eq!([&before["winner"], &after["winner"]], ["x", "x"]);
    assert!(words(&text.stdout).contains("Game 3 (line 4)"));
}

#[test]
fn input_without_a_game_gets_one_clear_message() {
    let folder = tostadas().args(["review", RECORDS]).output().unwrap();
    for (output, cause) in [
        (review_file("missing", &[]), "missing.txt"),
        (folder, "cannot read"),
        (review_text("", &[]), "no game found"),
    ] {
        assert!(!output.status.success() && output.stdout.is_empty());
        assert_eq!(output.stderr.lines().count(), 1);
        assert!(words(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn names_cannot_command_the_terminal() {
    let output = review_text("[X \"Zoë\u{9b}2J\"]\n[O \"\u{202e}neB\u{200f}\u{7}\"]\nc3", &[]);
    let text = str::from_utf8(&output.stdout).unwrap();
    assert!(text.contains("Zoë") && text.contains("neB"), "{text}");
    assert!(!text.contains(['\u{9b}', '\u{202e}', '\u{200f}', '\u{7}', '\u{1b}']), "{text:?}");
}

#[test]
fn ten_thousand_games_stream_through_without_being_gathered() {
    let mut command = tostadas();
    command.args(["review", "--json", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // Each hundred is answered before the next is sent.
    for sent in (100..=10_000).step_by(100) {
        input.write_all(SQUARE_WIN.replace('\n', " 1-0\n").repeat(100).as_bytes()).unwrap();
        let last: Value = serde_json::from_str(&answers.nth(99).unwrap().unwrap()).unwrap();
        assert_eq!(last["line"], sent);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

/// util-linux's `script` lends the terminal.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_a_progress_bar_and_the_output_does_not() {
    let scratch = tempfile::tempdir().unwrap();
    std::fs::write(scratch.path().join("games"), SQUARE_WIN.repeat(500)).unwrap();
    let terminal = std::process::Command::new("script")
        .args(["-qec", "\"$BINARY\" review --json games > reviews", "/dev/null"])
        .envs([("BINARY", env!("CARGO_BIN_EXE_tostadas")), ("TERM", "xterm"), ("SHELL", "/bin/sh")])
        .current_dir(&scratch)
        .output()
        .unwrap();
    assert!(words(&terminal.stdout).contains("left, reviewed:"), "{terminal:?}");
    let reviews = std::fs::read_to_string(scratch.path().join("reviews")).unwrap();
    assert_eq!(reviews.lines().filter(|line| line.starts_with("{\"rules\"")).count(), 500);
}

#[test]
fn the_move_played_is_explained_before_the_better_one() {
    let text = words(&review_text("1. a1 a5 2. b1 b5 3. c1 c5 4. e3", &[]).stdout);
    assert!(text.contains("the row a5–d5. d1 would have won at once"), "{text}");
}
