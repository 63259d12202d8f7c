//! `tostadas play` line by line, on the real binary.

#![allow(clippy::unwrap_used)]

mod support;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Output, Stdio};

const DROPS: &str = "c3\nc2\nb2\nc4\nd4\nd3\nb4\na5\n";

fn run(folder: &Path, args: &[&str], input: &[u8]) -> Output {
    let mut command = support::tostadas();
    command.arg("play").args(args).current_dir(folder).env_remove("CLICOLOR_FORCE");
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut game = piped.spawn().unwrap();
    // A game that refuses its options reads nothing.
    _ = game.stdin.take().unwrap().write_all(input);
    game.wait_with_output().unwrap()
}

fn play(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = run(tempfile::tempdir().unwrap().path(), args, input.as_ref());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(!text.contains('\x1b'), "{text}");
    text
}

#[track_caller]
fn assert_says(text: &str, in_order: &[&str]) {
    let mut rest = text;
    for part in in_order {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in order in\n{text}")).1;
    }
}

#[test]
fn a_series_names_each_win_swaps_the_start_and_keeps_the_score() {
    let text =
        play(&[], format!("rematch\n{DROPS}c3-d2\na1\nrematch\n{DROPS}c3-d2\nundo\nboard\n"));
    let said = [
        "Finish this game first",
        "Gold slid c3 to d2.\nGold is on b2, d2, b4 and d4. Blue is on c2, d3, c4 and a5.",
        "Gold wins! Gold won with the square b2–d4.\nScore: Gold 1, Blue 0.",
        "The game is over.",
        "Game 2: Blue first, then Gold.",
        "Blue wins!",
        "Score: Gold 1, Blue 1.",
        "Took back c3-d2.",
        "5 G . . . .\n4 . B G B .\n3 . . B G .\n2 . B G . .\n1 . . . . .\n  a b c d e",
        "Score: Gold 1, Blue 0.",
    ];
    assert_says(&text, &said);
}

#[test]
fn moves_are_read_as_people_type_and_save_them() {
    let typed = "\u{feff} C3 \r\ndrop c2\r\n2. b2 c4 3.d4, d3\r\nb4!\r\na5\r\nb2 b1\r\na5 to a4\r\n\
                 B1B2\r\na4 → a5\r\nc3–d2";
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [typed.as_bytes(), &utf16] {
        assert_says(&play(&[], input), &["Blue slid a5 to a4.", "Gold wins!"]);
    }
}

#[test]
fn a_refusal_gives_its_reason_and_the_game_goes_on() {
    let input =
        format!("f9\n\x1b[2J\nc3-d2\nundo\nyes\n{DROPS}a1\nc3-c2\nc3-e5\nc2-c1\nquit\nc3-d2\n");
    let text = play(&[], input);
    let said = [
        "Off the board",
        "not a move or a command",
        "only once all eight are down",
        "no move to take back",
        "No draw is on offer",
        "a move is a slide",
        "occupied",
        "jump",
        "Gold has no piece on c2",
    ];
    assert_says(&text, &said);
    assert!(!text.contains("wins"));
}

#[test]
fn rules_that_surprise_are_explained() {
    let text = play(&["--rules", "classic,no-center"], "c3\na1 b2 a5 b3 e5 d2 e1\n");
    assert_says(&text, &["2×2", "may not go on c3", "Not c3", "the square a1–e5 does not win"]);
}

#[test]
fn under_alternate_the_chooser_is_asked_and_can_lose_by_their_own_drop() {
    let text = play(&["--rules", "alternate"], "a1 e1 a2 e2 a3 e4 a4\n");
    let said =
        ["Blue's turn. Choose where Gold's", "Blue dropped Gold's piece on a4.", "Gold wins!"];
    assert_says(&text, &said);
}

#[test]
fn undo_against_a_bot_goes_back_to_the_persons_own_choice() {
    let args = ["--bot", "mild", "--rules", "alternate", "--side", "o", "--seed", "1"];
    let said = [
        "You dropped Gold's piece on a1.\nMild dropped Blue's piece on",
        "Took back a1 and ",
        "Gold has 4 in hand. Blue has 4 in hand.\nYour turn.",
    ];
    assert_says(&play(&args, "a1\nundo\n"), &said);
}

#[test]
fn a_seed_repeats_a_bot_and_other_seeds_vary_it() {
    let games = |seed| play(&["--bot", "Mild", "--seed", seed], "a1\ne5\nresign\nrematch\n");
    let first = games("1");
    assert_says(
        &first,
        &["Mild wins!", "Score: You 0, Mild 1.", "Mild (Blue) first", "Mild dropped"],
    );
    assert_eq!(first, games("1"));
    assert!(["2", "3", "4"].into_iter().any(|seed| games(seed) != first));
}

#[test]
fn draws_are_offered_and_answered() {
    let said =
        ["Gold offers a draw.", "Blue declines", "No draw is on offer", "Drawn by agreement."];
    assert_says(&play(&[], "draw\nno\ndraw\nc3\nyes\ndraw\nyes\n"), &said);
    assert_says(&play(&["--bot", "hot"], "draw\n"), &["too soon", "Your turn."]);
}

#[test]
fn hints_nudge_before_they_show_and_the_review_finds_the_turn() {
    let text = play(&[], "a1 c3 a5 c2 e5 c4\nhint\nhint\ne1\nreview\n");
    let said = [
        "You can win right now. Look at",
        "Play e1: it completes the square a1–e5.",
        "This left Gold free to complete the square a1–e5.",
        "It turned at move 3, when Blue played c4",
    ];
    assert_says(&text, &said);
}

#[test]
fn saving_never_overwrites_and_a_failure_shows_in_the_status() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("My game.txt"), "precious").unwrap();
    let input = "c3\nsave My game.txt\nresign\nSAVE \"My game.txt\"\nsave\nsave\n";
    assert!(run(folder.path(), &[], input.as_bytes()).status.success());
    assert_eq!(read("My game.txt"), "precious");
    assert_says(&read("My game-2.txt"), &["[X \"Gold\"]", "[Date \"2", "1. c3 *"]);
    assert_says(&read("My game-3.txt"), &["resignation", "1. c3 1-0"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);

    let output = run(folder.path(), &[], b"c3\nsave missing/game.txt\nc2\n");
    assert_says(&String::from_utf8_lossy(&output.stdout), &["Cannot save", "Blue dropped on c2."]);
    assert!(!output.status.success());
}

#[test]
fn a_bad_option_names_its_cause() {
    let bad: [(&[&str], &str); 4] = [
        (&["--bot", "ghost"], "the bots are mild"),
        (&["--rules", "chess"], "chess"),
        (&["--bot", "mild", "--side", "z"], "unknown side"),
        (&["--side", "o"], "--bot"),
    ];
    for (args, cause) in bad {
        let output = run(tempfile::tempdir().unwrap().path(), args, b"");
        assert!(!output.status.success() && output.stdout.is_empty());
        assert_says(&String::from_utf8_lossy(&output.stderr), &[cause]);
    }
}

#[test]
fn shells_complete_the_options_which_still_take_other_spellings() {
    let script = support::tostadas().args(["completions", "bash"]).output().unwrap().stdout;
    let script = String::from_utf8(script).unwrap();
    for words in ["\"mild medium hot habanero wasabi\"", "\"x o\"", "\"tostadas classic tilted "] {
        assert!(script.contains(words), "{words}");
    }
    let text = play(&["--bot", "Habañero", "--side", "First", "--rules", "Classic No Centre"], "");
    assert_says(&text, &["2×2", "may not go on c3", "You (Gold) first, then Habanero"]);
}

#[test]
fn a_number_is_a_square_only_by_itself() {
    let text = play(&["--rules", "teeko"], "1.\nc3 18\n13\n\u{441}2\n");
    let refused = "not a move or a command";
    let said =
        ["2×2", "none is captured", refused, refused, "Gold dropped on c3.", "Blue dropped on c2."];
    assert_says(&text, &said);
}

#[test]
fn a_saved_rematch_keeps_its_players_pieces_rules_and_result() {
    let folder = tempfile::tempdir().unwrap();
    let input = b"resign\nrematch\nc3\nresign\nsave game.txt\n";
    assert!(run(folder.path(), &["--rules", "tilted"], input).status.success());
    let record = fs::read_to_string(folder.path().join("game.txt")).unwrap();
    let tags =
        ["Rules \"tilted", "X \"Blue", "O \"Gold", "Starter \"blue", "resignation", "1. c3 1-0"];
    assert_says(&record, &tags);
}
