//! `tostadas analyze` and `GET /api/analyze`, on the real binary.

#![allow(clippy::unwrap_used)]

mod support;

use std::io::{BufRead, BufReader, Seek, Write};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};
use support::Server;

const WIN_IN_ONE: &str = "o..../.xox./..xo./.xo../..... x";
const OVER: &str = "ox.../ox.o./.x.../.x.../..... o";

/// Impossible or unreadable positions, with the cause that each message must name.
const BAD: [(&str, &str); 5] = [
    ("xx.../...../...../...../..... o", "impossible piece counts"),
    ("x..../...../...../...../..... x", "wrong side to move"),
    ("xxxx./oooo./...../...../..... x", "both sides have won"),
    ("o..../.xox./..xo./.xo../.....", "the pieces do not settle it"),
    ("x..../...../..../...../..... o", "rank 3 has 4 squares"),
];

fn analyze(args: &[&str]) -> Command {
    let mut command = support::tostadas();
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command.arg("analyze").args(args);
    command
}

fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn batch(args: &[&str], input: &[u8]) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).unwrap();
    file.rewind().unwrap();
    analyze(&["-"]).args(args).stdin(file).output().unwrap()
}

fn json_lines(output: &Output) -> Vec<Value> {
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

fn on_pipes() -> Child {
    let mut command = analyze(&["-", "--json"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn json_lists_every_move_of_the_empty_board_best_first() {
    let line = printed(&mut analyze(&["--json"]));
    let start = concat!(
        r#"{"rules":"tostadas","position":"...../...../...../...../..... x","chooser":"x","#,
        r#""value":{"result":"win","plies":13},"moves":["#,
        r#"{"move":"c3","value":{"result":"win","plies":13}},"#,
        r#"{"move":"a1","value":{"result":"draw"}},"#,
    );
    assert!(line.starts_with(start) && line.ends_with("]}\n"), "{line}");
    assert_eq!(line.matches("\"move\"").count(), 25);
}

#[test]
fn people_see_each_drop_on_its_square_in_moves() {
    let text = printed(&mut analyze(&["...../.x.../...../...../..... o"]));
    let expected = " \
 5   L6   L7   L6   L6   L6
 4   L7   x    =    L6   L6
 3   L6   =    =    L6   L6
 2   L6   L6   L6   L6   L5
 1   L6   L6   L6   L5   L6
     a    b    c    d    e

o is to move and draws under the rules tostadas.
Best for o: b3 c3 c4
";
    assert!(text.starts_with(expected), "{text}");
}

#[test]
fn each_sliding_piece_gets_a_board_and_the_position_needs_no_quotes() {
    let text = printed(analyze(&[]).args(WIN_IN_ONE.split(' ')));
    assert_eq!(text.matches("[x]").count(), 4, "{text}");
    assert!(text.contains("x is to move and wins in 1"), "{text}");
    assert!(text.contains("Best for x: c3-d2\n"), "{text}");
    assert!(text.lines().all(|line| line.len() <= 80), "{text}");
}

#[test]
fn people_are_told_who_chooses_and_who_has_won() {
    let text = printed(&mut analyze(&["--rules", "alternate"]));
    assert!(text.contains("o chooses where x's piece drops."), "{text}");
    let text = printed(&mut analyze(&[OVER]));
    assert!(text.ends_with("x has won under the rules tostadas.\n"), "{text}");
}

#[test]
fn no_color_turns_the_colors_off() {
    let colored = printed(analyze(&[]).env("CLICOLOR_FORCE", "1"));
    assert!(colored.contains("\x1b[32mW7"), "{colored:?}");
    let plain = printed(analyze(&[]).env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1"));
    assert!(plain.contains("W7") && !plain.contains('\x1b'), "{plain:?}");
}

#[test]
fn a_bad_position_or_rule_gets_one_message_that_names_the_cause() {
    let positions = BAD.map(|(position, cause)| ([position, "--json"], cause));
    for (args, cause) in positions.into_iter().chain([(["--rules", "spicy"], "unknown rule")]) {
        let output = analyze(&args).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{args:?}");
        assert!(message.contains(cause) && message.lines().count() == 1, "{message}");
    }
}

#[test]
fn a_bad_line_gets_an_error_in_its_place_and_the_rest_are_answered() {
    let input = format!("{WIN_IN_ONE}\n\n{}\n{OVER}", BAD[1].0);
    let output = batch(&["--json"], input.as_bytes());
    let [first, bad, last] = &json_lines(&output)[..] else { panic!("{output:?}") };
    assert_eq!(first["moves"][0]["move"], "c3-d2");
    assert_eq!((&bad["error"]["code"], &bad["error"]["line"]), (&json!("bad_position"), &json!(3)));
    assert_eq!(last["value"], json!({ "result": "loss", "plies": 0 }));
    assert_eq!(last["moves"], json!([]));
    assert!(!output.status.success());

    let output = batch(&[], input.as_bytes());
    let expected = format!(
        "{WIN_IN_ONE}  x is to move and wins in 1, best for x: c3-d2\n\
         error: line 3: wrong side to move: with 1 down for x and 0 for o, o goes next\n\
         {OVER}  x has won\n"
    );
    assert_eq!(String::from_utf8_lossy(&output.stdout), expected);
    assert!(!output.status.success());
}

#[test]
fn digits_a_missing_side_and_links_give_the_same_position() {
    let expected = printed(&mut analyze(&["...../...../..x../..o../..... x", "--json"]));
    let link = "Look: http://localhost/#/analysis?rules=advanced&moves=c3.c2.b2&at=2.";
    for text in ["5/5/2x2/2o2/5 x", "...../...../..x../..o../.....", link] {
        assert_eq!(printed(&mut analyze(&[text, "--json"])), expected, "{text}");
        assert_eq!(batch(&["--json"], text.as_bytes()).stdout, expected.as_bytes(), "{text}");
    }
    let [bad] = &json_lines(&batch(&["--json"], b"#/replay?moves=c3.c3"))[..] else { panic!() };
    assert_eq!(bad["error"]["message"], "in the link, at \"c3\": that square is occupied");
}

#[test]
fn a_batch_saved_on_windows_gets_the_same_answers() {
    let text = format!("\u{feff}{}\r\n\"{OVER}\"\r\n,,\r\n", WIN_IN_ONE.to_uppercase());
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let plain = batch(&["--json"], format!("{WIN_IN_ONE}\n{OVER}\n").as_bytes());
    assert_eq!((plain.status.success(), json_lines(&plain).len()), (true, 2));
    assert_eq!(batch(&["--json"], &utf16), plain);
}

#[test]
fn a_line_past_the_limit_ends_the_batch_with_an_error() {
    let output = batch(&["--json"], &vec![b'.'; 2_000_000]);
    let [answer] = &json_lines(&output)[..] else { panic!("{output:?}") };
    assert!(answer["error"]["message"].as_str().unwrap().contains("longer than the limit"));
    assert!(!output.status.success());
}

#[test]
fn a_line_is_answered_before_the_next_is_complete() {
    let mut child = on_pipes();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || BufReader::new(output).lines().try_for_each(|a| sender.send(a)));
    let (head, tail) = OVER.split_at(9);
    for (sent, asked) in
        [(format!("{WIN_IN_ONE}\r\n{head}"), WIN_IN_ONE), (format!("{tail}\n"), OVER)]
    {
        input.write_all(sent.as_bytes()).unwrap();
        let answer = answers.recv_timeout(Duration::from_secs(60)).unwrap().unwrap();
        assert!(answer.contains(asked), "{answer}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_endless_batch_stops_quietly_when_its_reader_leaves() {
    let mut child = on_pipes();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while writeln!(input, "{WIN_IN_ONE}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn the_route_answers_as_the_command_does_even_to_many_at_once() {
    let server = Server::start();
    let expected = printed(&mut analyze(&[WIN_IN_ONE, "--rules", "classic", "--json"]));
    let path = format!("/api/analyze?rules=classic&position={}", WIN_IN_ONE.replace(' ', "+"));
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let answer = server.get(&path, &[]);
                assert_eq!(answer.header("content-type"), Some("application/json"));
                assert_eq!((answer.status, answer.text()), (200, expected.trim_end()));
            });
        }
    });
    let start = server.get("/api/analyze", &[]).json();
    assert_eq!(start["value"], json!({ "result": "win", "plies": 13 }));
}

#[test]
fn the_route_refuses_bad_input_with_its_cause() {
    let server = Server::start();
    let positions = BAD.map(|(text, cause)| (format!("position={text}"), "bad_position", cause));
    let others = [
        ("rules=spicy".into(), "bad_rules", "unknown rule"),
        ("rule=classic".into(), "bad_request", "unknown field `rule`"),
    ];
    for (query, code, cause) in positions.into_iter().chain(others) {
        let answer = server.get(&format!("/api/analyze?{}", query.replace(' ', "%20")), &[]);
        let error = &answer.json()["error"];
        assert_eq!((answer.status, &error["code"]), (400, &json!(code)), "{query}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
}
