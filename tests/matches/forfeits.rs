//! Programs that misbehave. On Unix, `Arena::run` checks that none leaves a process behind.

use super::*;

/// Has a program with stubborn descendants misbehave in the second of three games.
fn forfeits_one_game(habit: &str, kind: &str, reason: &str) -> Value {
    let arena = Arena::new();
    let options = "--games 3 --records games.txt";
    let (games, summary) = arena.json(&unruly(&format!("{habit} family")), "wasabi", options);
    let kinds: Vec<_> = games.iter().map(|game| game["forfeit"]["kind"].as_str()).collect();
    assert_eq!(kinds, [None, Some(kind), None], "{habit}: {games:?}");
    assert_has(games[1]["forfeit"]["reason"].as_str().unwrap(), reason);
    assert_eq!(arena.read("starts").lines().count(), 2, "{habit}");
    assert_eq!(arena.reviews("games.txt")[1]["winner"], "x");
    let forfeits = &summary["first"]["forfeits"][0];
    assert_eq!([&summary["losses"], &forfeits["count"], &forfeits["game"]], [3, 1, 2]);
    forfeits.clone()
}

#[test]
fn a_bad_answer_loses_that_game() {
    forfeits_one_game("illegal", "illegal", "but that square is occupied");
    let quoted = "answered \"\u{fffd}]0;title\u{fffd}thinking\", which is not a move";
    forfeits_one_game("chatty", "unreadable", quoted);
}

#[test]
fn a_flood_loses_that_game() {
    for habit in ["extra-line", "endless-lines"] {
        forfeits_one_game(habit, "flood", "unasked");
    }
    for habit in ["endless-line", "endless-blanks"] {
        forfeits_one_game(habit, "flood", "4096 bytes");
    }
}

#[test]
fn a_crash_loses_that_game_and_shows_its_last_words() {
    let forfeit = forfeits_one_game("crash", "crash", "ended without answering (exit ");
    assert_eq!(forfeit["stderr"].as_array().unwrap().last().unwrap(), "ValueError: out of ideas");
    let report = Arena::new().report(&unruly("close"), "mild", "--games 2");
    assert_has(&report, "Games lost by forfeit: 1. Game 2: it closed its output.");
}

/// The forfeits of a program that gives no timed answer but its first, which has 10s more.
fn forfeits_on_time(habits: &str, games: u32) -> Vec<Value> {
    let options = format!("--games {games} --move-time 100ms");
    let (games, _) = Arena::new().json(&unruly(habits), "mild", &options);
    games.iter().map(|game| game["forfeit"].clone()).collect()
}

#[test]
fn silence_loses_that_game() {
    for forfeit in forfeits_on_time("one-answer family", 2) {
        assert_eq!(
            [&forfeit["kind"], &forfeit["reason"]],
            ["timeout", "did not answer within 100ms"]
        );
    }
    assert_has(forfeits_on_time("no-newline", 1)[0]["reason"].as_str().unwrap(), "but no newline");
}

#[test]
fn forgetting_to_flush_gets_a_hint_and_less_patience_the_next_time() {
    let report = Arena::new().report(&unruly("unflushed"), "mild", "--games 2 --move-time 100ms");
    assert_has(&report, "within 10s 100ms. Does it flush its output?");
    assert_has(&report, "within 2s 100ms.");
    assert_has(&report, "Games lost by forfeit: 2. Game 1, and 1 more like it:");
    assert_has(&report, "Rating: none, since it forfeited every game.");
}

#[test]
fn a_program_that_stops_reading_loses() {
    let forfeit = &forfeits_on_time("deaf", 1)[0];
    assert_eq!([&forfeit["kind"], &forfeit["reason"]], ["timeout", "did not read its input"]);
}

#[test]
fn standard_error_is_shown_but_cannot_block_flood_or_command_the_terminal() {
    let output = Arena::new().run(&unruly("noisy"), "mild", "--games 4");
    assert!(!words(&output.stdout).contains("forfeit"), "{output:?}");
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_has(&stderr, "noisy] red ");
    assert_eq!(stderr.lines().count(), 51);
    assert!(!stderr.contains(|c: char| c.is_control() && c != '\n'), "{stderr:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_forfeit_ends_descendants_that_left_the_session_but_not_the_opponents() {
    let arena = Arena::new();
    let (games, _) = arena.json(&unruly("illegal daemons"), &unruly("plain daemons"), "--games 3");
    assert_eq!(games[1]["forfeit"]["kind"], "illegal");
    let starts = arena.read("starts");
    assert_eq!(starts.lines().count(), 3);
    assert_eq!(arena.read("daemons-at-restart"), "plain");
}
